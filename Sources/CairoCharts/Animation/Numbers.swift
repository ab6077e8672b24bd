/// A list of numbers that animates. The empty list is zero at any length.
struct Numbers: VectorArithmetic {
    var values: [Double]

    init(_ values: [Double]) { self.values = values }

    static var zero: Numbers { Numbers([]) }

    var magnitudeSquared: Double { values.reduce(0) { $0 + $1 * $1 } }

    mutating func scale(by factor: Double) {
        for index: Int in values.indices { values[index] *= factor }
    }

    static func + (left: Numbers, right: Numbers) -> Numbers { left.adding(right, times: 1) }
    static func - (left: Numbers, right: Numbers) -> Numbers { left.adding(right, times: -1) }

    private func adding(_ other: Numbers, times factor: Double) -> Numbers {
        var sum: [Double] = values + repeatElement(0, count: max(0, other.values.count - values.count))
        for index: Int in other.values.indices { sum[index] += other.values[index] * factor }
        return Numbers(sum)
    }
}
