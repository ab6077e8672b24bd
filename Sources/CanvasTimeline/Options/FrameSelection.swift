/// The evenly spaced indices of the frames to render.
struct FrameSelection: RandomAccessCollection, Sendable {
    private let origin: Int
    let step: Int
    let indices: Range<Int>

    var startIndex: Int { indices.lowerBound }
    var endIndex: Int { indices.upperBound }

    /// Selects from a timeline of `frameCount` frames.
    init(_ options: RenderOptions, frameCount: Int) throws {
        let range: ClosedRange<Int> = options.frames ?? 0...frameCount - 1
        guard range.lowerBound >= 0, range.upperBound < frameCount else {
            let outside: Int = range.lowerBound < 0 ? range.lowerBound : range.upperBound
            let asked: String =
                range.lowerBound == range.upperBound ? "" : " (of \(range.lowerBound)-\(range.upperBound))"
            throw OptionError("there is no frame \(outside)\(asked); the timeline has frames 0-\(frameCount - 1)")
        }
        guard options.every >= 1 else {
            throw OptionError("the step between frames is \(options.every), but must be 1 or more", flag: "--every")
        }
        origin = range.lowerBound
        step = options.every
        indices = 0..<(range.count - 1) / step + 1
    }

    subscript(position: Int) -> Int { origin + position * step }

    /// Whether `frame` is selected, and at one of `positions`.
    func includes(_ frame: Int, among positions: Range<Int>) -> Bool {
        frame >= origin && (frame - origin) % step == 0 && positions.contains((frame - origin) / step)
    }
}

extension RandomAccessCollection {
    /// Up to `limit` elements at even distances, with the first and the last among them.
    func evenlySpaced(atMost limit: Int) -> [Element] {
        guard count > limit else { return Array(self) }
        return (0..<limit).map { self[index(startIndex, offsetBy: $0 * (count - 1) / (limit - 1))] }
    }
}
