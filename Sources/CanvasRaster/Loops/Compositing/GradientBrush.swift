/// Lays a gradient from a table straight over the pixels.
struct GradientBrush: StagedBrush {
    let pixels: PixelBuffer
    let clip: PixelRect
    let shares: Groups
    private let gradient: LaneGradient
    private let isOpaque: Bool

    @inline(__always)
    init(_ shader: borrowing GradientShader, on canvas: borrowing PixelCanvas, room: Groups) {
        (pixels, clip, shares) = (canvas.pixels, canvas.clip, room)
        (gradient, isOpaque) = (LaneGradient(shader), shader.isOpaque)
    }

    @inline(never)
    func cover(_ run: Run) -> Bool {
        let target: Groups = Groups(run, in: pixels)
        if isOpaque {
            gradient.shade(run, using: shares) { target[$0] = $1 }
        } else {
            gradient.shade(run, using: shares) { target[$0] = Channels($1).over(Channels(target[$0])).pixels }
        }
        return true
    }

    @inline(never)
    func paint(_ run: Run, on target: Groups) {
        let coverage: UnsafeMutablePointer<UInt32> = shares.base
        Groups.withRoom { room in
            gradient.shade(run, using: room) { index, colors in
                let shown: Channels = Channels(coverage: Lanes(bits: coverage[words: 8 &* index]))
                target[index] = Channels(colors).over(Channels(target[index]), coverage: shown).pixels
            }
        }
    }
}
