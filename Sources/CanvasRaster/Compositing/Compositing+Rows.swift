extension Compositing {
    /// Combines a row of source pixels with the backdrop. Pixels with no coverage keep their value in every mode.
    func apply(
        _ source: UnsafeMutablePointer<UInt32>, to backdrop: UnsafeMutablePointer<UInt32>,
        coverage: UnsafeMutablePointer<UInt32>, count: Int
    ) {
        @inline(__always)
        func each(_ combine: (_ source: Quad, _ backdrop: Quad, _ coverage: Channels) -> Channels) {
            for index in stride(from: 0, to: count, by: 4) {
                let shown: Channels = Channels(uniform: coverage[quad: index])
                backdrop[quad: index] = combine(source[quad: index], backdrop[quad: index], shown).pixels
            }
        }

        /// For modes in which a clear source changes nothing, coverage can simply fade the source.
        @inline(__always)
        func fading(_ combine: (_ source: Channels, _ backdrop: Channels) -> Channels) {
            each { combine((Channels($0) * $2).normalized, Channels($1)) }
        }

        @inline(__always)
        func interpolating(_ combine: (_ source: Quad, _ backdrop: Quad) -> Channels) {
            each { (combine($0, $1) * $2 + Channels($1) * $2.inverse).normalized }
        }

        switch self {
        case .over:
            for index in stride(from: 0, to: count, by: 4) {
                backdrop[quad: index] = Channels(source[quad: index]).over(
                    backdrop[quad: index], coverage: coverage[quad: index])
            }
        case .add: fading { ($0 + $1).saturated }
        case .screen: fading { $0 + ($1 * $0.inverse).normalized }
        case .erase: fading { ($1 * $0.alpha.inverse).normalized }
        case .multiply:
            fading { source, backdrop in
                let apart: Channels = source * backdrop.alpha.inverse + backdrop * source.alpha.inverse
                return (source * backdrop + apart).normalized
            }
        case .plusDarker: interpolating { Channels(Planes($0).plusDarker(Planes($1)).pixels) }
        case .mix(let mix): interpolating { Channels(mix.apply(source: $0, backdrop: $1)) }
        case .porterDuff(let sourceShare, let backdropShare):
            interpolating { sourcePixels, backdropPixels in
                let source: Channels = Channels(sourcePixels)
                let backdrop: Channels = Channels(backdropPixels)
                let kept: Channels = backdrop * backdropShare.factor(otherAlpha: source.alpha)
                return (source * sourceShare.factor(otherAlpha: backdrop.alpha) + kept).normalized
            }
        }
    }
}
