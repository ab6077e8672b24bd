/// Four pixels as floating-point channels in `0...1`, for arithmetic that 16 bits cannot hold.
struct Planes {
    var red: Lanes
    var green: Lanes
    var blue: Lanes
    var alpha: Lanes
}

extension Planes {
    @inline(__always)
    init(_ pixels: Quad) {
        let byte: Quad = Quad(repeating: 255)
        red = Lanes(small: (pixels &>> 16) & byte) * (1 / 255)
        green = Lanes(small: (pixels &>> 8) & byte) * (1 / 255)
        blue = Lanes(small: pixels & byte) * (1 / 255)
        alpha = Lanes(small: pixels &>> 24) * (1 / 255)
    }

    /// Premultiplied planes as valid pixels: no colour exceeds its alpha.
    @inline(never)
    var pixels: Quad {
        let limit: Lanes = alpha.clampedToUnit
        let valid: Planes = mapColors { $0.atLeast(.zero).atMost(limit) }
        let high: Quad = (limit.bytes &<< 24) | (valid.red.bytes &<< 16)
        return high | (valid.green.bytes &<< 8) | valid.blue.bytes
    }

    @inline(__always)
    var unpremultiplied: Planes {
        let factor: Lanes = 1 / alpha.atLeast(Lanes(repeating: 1e-6))
        return mapColors { $0 * factor }
    }

    @inline(__always)
    func mapColors(_ transform: (Lanes) -> Lanes) -> Planes {
        Planes(red: transform(red), green: transform(green), blue: transform(blue), alpha: alpha)
    }

    @inline(__always)
    func combined(with other: Planes, _ combine: (Lanes, Lanes) -> Lanes) -> Planes {
        Planes(
            red: combine(red, other.red), green: combine(green, other.green), blue: combine(blue, other.blue),
            alpha: combine(alpha, other.alpha))
    }
}
