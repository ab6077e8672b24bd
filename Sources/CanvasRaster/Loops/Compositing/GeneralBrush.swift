/// Paints any ink through any mask in any blend mode.
struct GeneralBrush: StagedBrush {
    let canvas: PixelCanvas
    let shares: Groups

    var pixels: PixelBuffer { canvas.pixels }
    var clip: PixelRect { canvas.clip }

    @inline(never)
    func cover(_ run: Run) -> Bool {
        guard canvas.mask == nil, case .over = canvas.compositing else { return false }
        let target: Groups = Groups(run, in: pixels)
        withColors(of: run) { colors in
            forEachStep(to: run.count) { target[$0] = Channels(colors[$0]).over(Channels(target[$0])).pixels }
        }
        return true
    }

    @inline(never)
    func paint(_ run: Run, on target: Groups) {
        let coverage: Groups = shares
        if let mask: PixelCanvas.Overlay = canvas.mask {
            let alphas: Groups = Groups(run, in: mask.pixels, x: mask.x, y: mask.y)
            forEachStep(to: run.count) {
                coverage[$0] = (Lanes(bits: coverage[$0]) * (Lanes(alphas[$0] >> 24) * Lanes(1 / 255 as Float))).bits
            }
        }
        if case .color(let color) = canvas.ink, case .over = canvas.compositing {
            let ink: FlatInk = FlatInk(color)
            return forEachStep(to: run.count) {
                target[$0] = ink.over(target[$0], weights: ink.weights(Lanes(bits: coverage[$0])))
            }
        }
        withColors(of: run) { canvas.compositing.apply($0, to: target, coverage: coverage, count: run.count) }
    }

    @inline(__always)
    private func withColors(of run: Run, _ body: (Groups) -> Void) {
        Groups.withRoom { room in
            var colors: Groups = room
            var opacity: UInt32 = canvas.opacity
            switch canvas.ink {
            case .color(let color): (room[0], colors.step, opacity) = (Words(premultipliedPixel(color)), 0, 255)
            case .gradient(let shader): shader.pointee.shade(run, into: room)
            case .image(let image): colors = Groups(run, in: image.pixels, x: image.x, y: image.y)
            }
            if opacity < 255 {
                let factor: Channels = Channels(uniform: Words(opacity))
                forEachStep(to: run.count) { room[$0] = (Channels(colors[$0]) * factor).normalized.pixels }
                colors = room
            }
            body(colors)
        }
    }
}
