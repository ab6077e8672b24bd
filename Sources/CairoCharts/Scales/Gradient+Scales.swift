import Foundation

/// Colour scales in which equal steps of a value look like equal steps of lightness.
extension Gradient {
    /// From dark violet through teal to yellow. By Nathaniel Smith and Stéfan van der Walt, in the public domain.
    public static let viridis: Gradient = Gradient(
        hex: 0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725)

    /// From black through purple and coral to cream. It has the same authors as `viridis`.
    public static let magma: Gradient = Gradient(
        hex: 0x000004, 0x1D1147, 0x51127C, 0x832681, 0xB73779, 0xE75263, 0xFC8961, 0xFEC488, 0xFCFDBF)

    /// From nearly white to deep blue.
    public static let blues: Gradient = Gradient(hex: 0xF0F6FE, 0x619FDC, 0x094689)

    /// From deep blue through nearly white to deep red, for values on both sides of a `center`.
    public static let blueRed: Gradient = Gradient(hex: 0x15539B, 0x6BA6DE, 0xF5F5F5, 0xE08772, 0x9A1F21)

    /// From purple through nearly white to green, for values on both sides of a `center`.
    public static let purpleGreen: Gradient = Gradient(hex: 0x6F3590, 0xB58FD0, 0xF5F5F5, 0x6FB377, 0x0A652D)

    private init(hex codes: UInt32...) { self.init(colors: codes.map { Color(Color.Resolved(rgb: $0)) }) }
}

extension Gradient {
    /// `count` colours at even steps from the gradient's start to its end.
    func colors(count: Int) -> [Color] {
        let sorted: [Stop] = stops.sorted { $0.location < $1.location }
        guard let last: Stop = sorted.last else { return [] }
        return (0..<count).map { (index: Int) -> Color in
            let location: CGFloat = count > 1 ? CGFloat(index) / CGFloat(count - 1) : 1
            guard let next: Int = sorted.firstIndex(where: { $0.location > location }) else { return last.color }
            guard next > 0 else { return sorted[0].color }
            let (from, to): (Stop, Stop) = (sorted[next - 1], sorted[next])
            return from.color.mix(
                with: to.color, by: Double((location - from.location) / (to.location - from.location)))
        }
    }
}
