/// Values grouped under the numbers `0..<count` in one array, by a counting sort that keeps their order.
@usableFromInline package struct Buckets<Element> {
    @usableFromInline package var elements: [Element] = []
    @usableFromInline var starts: [Int32] = []

    @inlinable package init() {}

    @inlinable package init(_ values: [Element], count: Int, key: (Element) -> Int) {
        refill(with: values, count: count, key: key)
    }

    /// Starts afresh in the same memory.
    @inlinable package mutating func refill(with values: [Element], count: Int, key: (Element) -> Int) {
        // Each bucket's count is noted two places on, so that placing the values leaves its start in its own place.
        starts.removeAll(keepingCapacity: true)
        starts += repeatElement(0, count: count + 2)
        for value in values { starts[key(value) + 2] += 1 }
        for index in 1..<starts.count { starts[index] += starts[index - 1] }
        elements.removeLast(max(elements.count - values.count, 0))
        elements += values[elements.count...]
        for value in values {
            let slot: Int = key(value) + 1
            elements[Int(starts[slot])] = value
            starts[slot] += 1
        }
    }

    @inlinable package func range(of key: Int) -> Range<Int> { Int(starts[key])..<Int(starts[key + 1]) }

    @inlinable package mutating func sort(_ key: Int, by areInOrder: (Element, Element) -> Bool) {
        let range: Range<Int> = range(of: key)
        guard range.count > 1 else { return }
        elements.withUnsafeMutableBufferPointer { all in
            var bucket: UnsafeMutableBufferPointer<Element> = .init(rebasing: all[range])
            bucket.sort(by: areInOrder)
        }
    }
}

extension Buckets: Sendable where Element: Sendable {}
