extension Axis {
    var crossing: Axis { self == .horizontal ? .vertical : .horizontal }
    /// The index of this axis's coordinate in a `PlotPoint`.
    var lane: Int { self == .horizontal ? 0 : 1 }
    var name: String { self == .horizontal ? "x" : "y" }
}

/// One value for each axis.
struct AxisPair<Value> {
    var x: Value
    var y: Value

    subscript(axis: Axis) -> Value {
        get { axis == .horizontal ? x : y }
        _modify {
            if axis == .horizontal { yield &x } else { yield &y }
        }
    }
}

extension AxisPair {
    init(_ make: (Axis) throws -> Value) rethrows {
        self.init(x: try make(.horizontal), y: try make(.vertical))
    }
}
