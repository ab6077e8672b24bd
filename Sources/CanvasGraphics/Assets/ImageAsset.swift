/// The variants of one named image, each with its pixels per point. There is at least one.
struct ImageAsset: Sendable {
    var light: [(image: Image, scale: Double)] = []
    var dark: [(image: Image, scale: Double)] = []

    /// The smallest variant that is sharp at `scale`, or else the sharpest. A document always embeds the sharpest.
    func variant(for scheme: ColorScheme, scale: Double) -> Image {
        let candidates: [(image: Image, scale: Double)] =
            light.isEmpty || (scheme == .dark && !dark.isEmpty) ? dark : light
        func best(at scale: Double) -> Image {
            candidates.reduce(candidates[0]) { best, other in
                let isBetter: Bool = other.scale > best.scale ? best.scale < scale : other.scale >= scale
                return isBetter ? other : best
            }.image
        }
        return best(at: scale).withSharpest(best(at: .infinity))
    }
}
