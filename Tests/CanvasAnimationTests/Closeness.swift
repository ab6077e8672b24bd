import Testing

/// Expects each pair of an actual and an expected number to agree.
func expectClose(
    _ pairs: (Double, Double)..., within tolerance: Double = 1e-6, sourceLocation: SourceLocation = #_sourceLocation
) {
    for (index, (actual, expected)) in pairs.enumerated() {
        #expect(
            abs(actual - expected) <= tolerance, "pair \(index): \(actual) for \(expected)",
            sourceLocation: sourceLocation)
    }
}

/// A central difference.
func slope(of function: (Double) -> Double, at point: Double) -> Double {
    (function(point + 1e-6) - function(point - 1e-6)) / 2e-6
}
