/// Numbers the distinct values plotted to a property that has no values in between, such as symbol or series.
struct KeyChannel {
    private(set) var keys: [Datum] = []
    private var places: [Datum: Int] = [:]

    init(domain: [Datum] = []) {
        for datum: Datum in domain { _ = encode(datum) }
    }

    mutating func encode(_ datum: Datum) -> Int {
        if let place: Int = place(of: datum) { return place }
        places[Self.key(for: datum)] = keys.count
        keys.append(Self.key(for: datum))
        return keys.count - 1
    }

    func place(of datum: Datum) -> Int? {
        keys.count <= 6 ? keys.firstIndex(of: Self.key(for: datum)) : places[Self.key(for: datum)]
    }

    /// 1 and 1.0 are one key, and so are all NaNs.
    private static func key(for datum: Datum) -> Datum {
        datum.number.map { $0.isNaN ? .category("NaN") : .number($0) } ?? datum
    }
}
