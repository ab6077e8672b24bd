extension Range<Int> {
    /// The first index that passes a test which all later ones pass too, or else the end. It is a binary search.
    @inlinable @inline(__always)
    package func partitioningIndex(where isPast: (Int) -> Bool) -> Int {
        var (low, high): (Int, Int) = (lowerBound, upperBound)
        while low < high {
            let middle: Int = (low + high) >> 1
            if isPast(middle) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
