extension Compositing {
    /// Combines a run of source pixels with the backdrop. Pixels with no coverage keep their value in every mode.
    ///
    /// `coverage` holds the bits of `Lanes`.
    @inline(never)
    func apply(_ source: Groups, to backdrop: Groups, coverage: Groups, count: Int) {
        @inline(__always)
        func each(_ combine: (_ source: Words, _ backdrop: Words, _ coverage: Channels) -> Channels) {
            forEachStep(to: count) { index in
                let shown: Channels = Channels(coverage: Lanes(bits: coverage[index]))
                backdrop[index] = combine(source[index], backdrop[index], shown).pixels
            }
        }

        /// For modes in which a clear source changes nothing, coverage can simply fade the source.
        @inline(__always)
        func fading(_ combine: (_ source: Channels, _ backdrop: Channels) -> Channels) {
            each { combine((Channels($0) * $2).normalized, Channels($1)) }
        }

        @inline(__always)
        func interpolating(_ combine: (_ source: Words, _ backdrop: Words) -> Channels) {
            each { (combine($0, $1) * $2 + Channels($1) * $2.inverse).normalized }
        }

        switch self {
        case .over: each { Channels($0).over(Channels($1), coverage: $2) }
        case .add: fading { ($0 + $1).saturated }
        case .screen: fading { $0 + ($1 * $0.inverse).normalized }
        case .erase: fading { ($1 * $0.alpha.inverse).normalized }
        case .multiply: fading { ($0 * $1 + $0.apart(from: $1)).normalized }
        case .overlay: fading { $1.hardLight(on: $0) }
        case .hardLight: fading { $0.hardLight(on: $1) }
        case .darken: fading { $0 + $1 - $0.inside($1).atLeast($1.inside($0)) }
        case .lighten: fading { $0 + $1 - $0.inside($1).atMost($1.inside($0)) }
        case .difference: fading { $0.sum(with: $1, lessTwice: $0.inside($1).atMost($1.inside($0))) }
        case .exclusion: fading { $0.sum(with: $1, lessTwice: ($0 * $1).normalized) }
        case .plusDarker:
            interpolating {
                let sum: Channels = Channels($0) + Channels($1)
                return (sum - (sum.alpha - sum.alpha.saturated)).atLeast(Channels(uniform: 0))
            }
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

/// The W3C's blend formulas, multiplied out so that they hold for premultiplied colours.
extension Channels {
    @inline(__always)
    fileprivate func inside(_ other: Channels) -> Channels { (self * other.alpha).normalized }

    /// What shows of two pixels where only one of them covers, as a product.
    @inline(__always)
    fileprivate func apart(from other: Channels) -> Channels { self * other.alpha.inverse + other * alpha.inverse }

    @inline(__always)
    fileprivate func hardLight(on other: Channels) -> Channels {
        let darkened: Channels = (self + self) * other
        let lightened: Channels = alpha * other.alpha - (alpha - self + alpha - self) * (other.alpha - other)
        let isLight: Channels = (alpha - self - self).negatives
        return (darkened + ((lightened - darkened) & isLight) + apart(from: other)).normalized
    }

    /// The overlap is taken from alpha only once.
    @inline(__always)
    fileprivate func sum(with other: Channels, lessTwice overlap: Channels) -> Channels {
        (self + other - overlap - (overlap & Channels(Words(0x00FF_FFFF)))).atLeast(Channels(uniform: 0))
    }
}

extension Compositing.Share {
    @inline(__always)
    fileprivate func factor(otherAlpha: Channels) -> Channels {
        switch self {
        case .none: Channels(uniform: 0)
        case .all: Channels(uniform: 0).inverse
        case .inside: otherAlpha
        case .outside: otherAlpha.inverse
        }
    }
}
