import CairoCanvas

try AssetCatalog.addFolder("Assets.xcassets")
let icon: Image = Image(try ImageRenderer(content: Triangle(), size: CGSize(width: 24, height: 24)).bitmap())
AssetCatalog.register(icon, named: "Tile")

func check(_ samples: [Sample], frames count: Int, fault: (String, [Bitmap]) -> String?) -> [String] {
    var failures: [String] = []
    for sample: Sample in samples {
        do {
            if let fault: String = fault(sample.name, try sample.frames(count)) {
                failures.append("\(sample.name): \(fault)")
            }
        } catch {
            failures.append("\(sample.name): \(error)")
        }
    }
    return failures
}

// A name that was accepted and ignored would give the same picture as a blank page, the bare subject or another sample.
let subject: [Bitmap] = try Sample("subject") { Subject() }.frames(1)
let blank: [Bitmap] = try Sample("blank") { EmptyView() }.frames(1)
var seen: [(frames: [Bitmap], name: String)] = [(subject, "the bare subject"), (blank, "a blank page")]
let stills: [Sample] =
    pathSamples + shapeSamples + styleSamples + canvasSamples + layoutSamples + effectSamples + textSamples
    + controlSamples + containerSamples
var failures: [String] = check(stills, frames: 1) { name, frames in
    defer { seen.append((frames, name)) }
    return seen.first { $0.frames == frames }.map { "looks the same as \($0.name)" }
}
failures += check(animationSamples, frames: 6) { _, frames in
    zip(frames, frames.dropFirst()).count { $0 != $1 } > 1 ? nil : "does not move"
}
failures += check(eventSamples, frames: 4) { _, frames in frames[0] != frames[3] ? nil : "does not respond" }
failures += check(inertSamples, frames: 1) { _, frames in frames == subject ? nil : "changes the picture" }

for failure: String in failures { print(failure) }
let total: Int = stills.count + animationSamples.count + eventSamples.count + inertSamples.count
print("\(total - failures.count) of \(total) samples pass")
exit(failures.isEmpty ? 0 : 1)
