import Builtin

// These hide the standard library's, whose care for NaN keeps them from being one instruction.

@inline(__always)
func min(_ first: Float, _ second: Float) -> Float { first < second ? first : second }

@inline(__always)
func max(_ first: Float, _ second: Float) -> Float { first > second ? first : second }

// These hide the library calls, which a debug build would link as functions of their own.

extension Float {
    @inline(__always) func squareRoot() -> Float { Float(Builtin.int_sqrt_FPIEEE32(_value)) }
}

extension Double {
    @inline(__always) func squareRoot() -> Double { Double(Builtin.int_sqrt_FPIEEE64(_value)) }
}

/// The whole part of a value that is known to fit, without a conversion's checks.
@inline(__always)
func truncated(_ value: Float) -> Int { Int(Int64(Builtin.fptosi_FPIEEE32_Int64(value._value))) }

/// Rounds a value of at least 0 up, without the library call that baseline x86-64 makes for `rounded(.up)`.
@inline(__always)
func ceiling(_ value: Double) -> Int {
    let whole: Int = Int(value)
    return Double(whole) < value ? whole &+ 1 : whole
}

extension SIMD2<Double> {
    @inline(__always) func atMost(_ limit: Self) -> Self { limit.replacing(with: self, where: self .< limit) }
    @inline(__always) func atLeast(_ limit: Self) -> Self { limit.replacing(with: self, where: self .> limit) }
    @inline(__always) func dot(_ other: Self) -> Double { x * other.x + y * other.y }

    /// A steadied value rounded down, with no library call.
    @inline(__always) var floored: Self { ((self - (0.5 - 0x1p-17)) + 0x1.8p52) - 0x1.8p52 }

    /// Rounded to 2⁻¹⁶. That removes the last bits, which change when a layer is moved by whole pixels.
    @inline(__always) var steadied: Self { (self + 0x1.8p36) - 0x1.8p36 }
}

extension UInt64 {
    /// Visits the places of the bits that are set, from the lowest.
    @inline(__always)
    func forEachBit(_ body: (Int) -> Void) {
        var rest: UInt64 = self
        while rest != 0 {
            body(rest.trailingZeroBitCount)
            rest &= rest &- 1
        }
    }
}

/// Visits `first`, and every `step` after it that lies before `end`, with none of a stride's checks.
@inline(__always)
func forEachStep(from first: Int = 0, to end: Int, by step: Int = 1, _ body: (Int) -> Void) {
    var index: Int = first
    while index < end {
        body(index)
        index &+= step
    }
}
