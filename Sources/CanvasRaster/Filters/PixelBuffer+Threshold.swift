extension PixelBuffer {
    /// Gives `color` to these pixels where the alpha of `source` lies in a range, and clears the rest.
    ///
    /// `source` is one pixel larger on every side, and both come from a `PixelStorage`. Where its alpha slopes through
    /// a limit, the slope tells how much of the pixel lies beyond it, which makes the outline smooth.
    package func threshold(_ source: PixelBuffer, from lowest: Float, through highest: Float, color: UInt32) {
        // The limits lie between levels, so that an even area is all in or all out.
        let start: Float = max((lowest * 255 - 1e-3).rounded(.up), 1) - 0.5
        let end: Float = (highest * 255 + 1e-3).rounded(.down) + 0.5
        let ink: Channels = Channels(Quad(repeating: color))
        for y in 0..<height {
            let middle: UnsafeMutablePointer<UInt32> = source.row(y + 1) + 1
            for x in Swift.stride(from: 0, to: width, by: 4) {
                @inline(__always)
                func alpha(_ offset: Int) -> Lanes { Lanes(small: middle[quad: x &+ offset] &>> 24) }

                let level: Lanes = alpha(0)
                let across: Lanes = Self.slope(level - alpha(-1), alpha(1) - level)
                let down: Lanes = Self.slope(level - alpha(-source.stride), alpha(source.stride) - level)
                let pixelsPerLevel: Lanes = 1 / (across * across + down * down + 1e-6).squareRoot()
                let past: Lanes = ((level - start) * pixelsPerLevel + 0.5).clampedToUnit
                let kept: Lanes = past - ((level - end) * pixelsPerLevel + 0.5).clampedToUnit
                let painted: Quad = (ink * Channels(uniform: kept.clampedToUnit.bytes)).normalized.pixels
                let old: Quad = row(y)[quad: x]
                row(y)[quad: x] = old ^ ((old ^ painted) & .firstLanes(width &- x))
            }
        }
    }

    /// The gentler of the changes on two sides of a pixel. Beside a hard edge or at a peak that is none.
    @inline(__always)
    private static func slope(_ before: Lanes, _ after: Lanes) -> Lanes {
        before.atMost(after).atLeast(.zero) - before.atLeast(after).atMost(.zero)
    }
}
