extension Array {
    /// These elements, with each of `earlier` that is not among them kept after the last one before it that is.
    func keepingLeavers<ID: Hashable>(of earlier: [Element], id: (Element) -> ID) -> [Element] {
        let staying: Set<ID> = Set(map(id))
        var followers: [ID?: [Element]] = [:]
        var leader: ID?
        for element: Element in earlier {
            if staying.contains(id(element)) {
                leader = id(element)
            } else {
                followers[leader, default: []].append(element)
            }
        }
        return followers.isEmpty
            ? self : followers[nil, default: []] + flatMap { [$0] + followers[id($0), default: []] }
    }
}
