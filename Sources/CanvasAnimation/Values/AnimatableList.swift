/// A list of values that animates. Missing entries count as zero, so the empty list is zero at any length.
@usableFromInline package struct AnimatableList<Value: VectorArithmetic>: VectorArithmetic {
    @usableFromInline package var values: [Value]

    @inlinable package init(_ values: [Value]) { self.values = values }

    @inlinable package static var zero: Self { Self([]) }

    @inlinable package var magnitudeSquared: Double { values.reduce(0) { $0 + $1.magnitudeSquared } }

    @inlinable package mutating func scale(by factor: Double) {
        for index: Int in values.indices { values[index].scale(by: factor) }
    }

    @inlinable package static func + (left: Self, right: Self) -> Self { left.combined(with: right, by: +) }
    @inlinable package static func - (left: Self, right: Self) -> Self { left.combined(with: right, by: -) }

    @inlinable func combined(with other: Self, by combine: (Value, Value) -> Value) -> Self {
        var result: [Value] = values + repeatElement(.zero, count: max(0, other.values.count - values.count))
        for index: Int in other.values.indices { result[index] = combine(result[index], other.values[index]) }
        return Self(result)
    }
}
