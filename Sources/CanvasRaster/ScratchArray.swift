/// A growing array of plain values that is reused from draw to draw, without the checks that `Array` makes.
struct ScratchArray<Element: BitwiseCopyable>: ~Copyable {
    private(set) var base: UnsafeMutablePointer<Element> = .allocate(capacity: 64)
    private var capacity: Int = 64
    var count: Int = 0

    deinit { base.deallocate() }

    subscript(index: Int) -> Element {
        @inline(__always) get { base[index] }
        @inline(__always) nonmutating set { base[index] = newValue }
    }

    @inline(__always)
    mutating func append(_ element: Element) {
        if count == capacity { reserve(count &+ 1) }
        base[count] = element
        count &+= 1
    }

    @inline(never)
    mutating func reserve(_ needed: Int) {
        guard needed > capacity else { return }
        capacity = max(needed, capacity * 2)
        let grown: UnsafeMutablePointer<Element> = .allocate(capacity: capacity)
        grown.moveInitialize(from: base, count: count)
        base.deallocate()
        base = grown
    }

    /// Lengthens the array to `length`, if it is shorter, with copies of `filler`.
    @inline(__always)
    mutating func extend(to length: Int, with filler: Element) {
        guard length > count else { return }
        reserve(length)
        (base + count).initialize(repeating: filler, count: length - count)
        count = length
    }
}
