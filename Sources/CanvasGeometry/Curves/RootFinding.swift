/// Where a function that is negative at `low` and positive at `high` is zero, to within rounding.
///
/// It is Newton's method, which bisects whenever a step would leave the bracket. Both ends are within `0...1`.
@inlinable @inline(__always)
package func risingRoot(
    from low: Double, to high: Double, guess: Double, of function: (Double) -> (value: Double, slope: Double)
) -> Double {
    var (low, high): (Double, Double) = (low, high)
    var place: Double = guess >= low && guess <= high ? guess : (low + high) / 2
    for _ in 0..<64 {
        let (value, slope): (Double, Double) = function(place)
        if value == 0 { break }
        if value < 0 { low = place } else { high = place }
        let next: Double = place - value / slope
        // The error squares with each step, so after one this small there is none left.
        if (next - place).magnitude < 1e-11 { return min(max(next, low), high) }
        place = next > low && next < high ? next : (low + high) / 2
        if high - low < 1e-15 { break }
    }
    return place
}
