/// An id, told apart from the equal ones before it.
struct Numbered<ID: Hashable>: Hashable {
    let id: ID
    let occurrence: Int
}

struct Numbering<ID: Hashable> {
    private var counts: [ID: Int] = [:]

    mutating func next(_ id: ID) -> Numbered<ID> {
        let occurrence: Int = counts[id, default: 0]
        counts[id] = occurrence + 1
        return Numbered(id: id, occurrence: occurrence)
    }
}
