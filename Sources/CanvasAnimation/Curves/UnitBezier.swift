/// A cubic Bézier curve from (0, 0) to (1, 1), read as y against x.
struct UnitBezier: Hashable, Sendable {
    /// One coordinate of the curve as a polynomial in its parameter.
    struct Cubic: Hashable, Sendable {
        private let linear: Double
        private let quadratic: Double
        private let cubic: Double

        init(_ firstControl: Double, _ secondControl: Double) {
            linear = 3 * firstControl
            quadratic = 3 * (secondControl - firstControl) - linear
            cubic = 1 - linear - quadratic
        }

        func value(at parameter: Double) -> Double {
            ((cubic * parameter + quadratic) * parameter + linear) * parameter
        }

        func slope(at parameter: Double) -> Double {
            (3 * cubic * parameter + 2 * quadratic) * parameter + linear
        }
    }

    let x: Cubic
    let y: Cubic

    func value(at progress: Double) -> Double {
        progress == 1 ? 1 : y.value(at: parameter(at: progress))
    }

    func slope(at progress: Double) -> Double {
        // A control point on an end point makes the slope 0/0 there, so take it from just inside.
        let inside: Double = min(max(parameter(at: progress), 1e-7), 1 - 1e-7)
        return y.slope(at: inside) / x.slope(at: inside)
    }

    /// Newton's method, which falls back on bisection when a step leaves the bracket.
    private func parameter(at progress: Double) -> Double {
        var (low, high, guess): (Double, Double, Double) = (0, 1, progress)
        for _ in 0..<64 {
            let error: Double = x.value(at: guess) - progress
            if abs(error) < 1e-13 { break }
            if error > 0 { high = guess } else { low = guess }
            let next: Double = guess - error / x.slope(at: guess)
            guess = next > low && next < high ? next : (low + high) / 2
        }
        return guess
    }
}
