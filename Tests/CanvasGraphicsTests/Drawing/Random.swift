import CanvasGraphics

/// Seeded numbers for random drawings.
struct Random {
    var state: UInt64

    mutating func next(_ range: ClosedRange<Double>) -> Double {
        state = (state ^ (state >> 29)) &* 0xBF58_476D_1CE4_E5B9 &+ 0x9E37_79B9_7F4A_7C15
        return range.lowerBound + (range.upperBound - range.lowerBound) * Double(state >> 11) * 0x1p-53
    }

    mutating func choice(_ count: Int) -> Int { Int(next(0...Double(count))) }
    mutating func color() -> [Double] { [next(0...1), next(0...1), next(0...1), min(next(0.3...1.3), 1)] }
    /// Often beyond the canvas's edges.
    mutating func point() -> CGPoint { CGPoint(x: next(-20...170), y: next(-20...90)) }
}
