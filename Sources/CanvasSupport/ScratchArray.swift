/// A growing array of plain values that is reused from draw to draw, without the checks that `Array` makes.
///
/// Keeping one also saves the kernel from supplying fresh pages for each frame.
@usableFromInline
package struct ScratchArray<Element: BitwiseCopyable>: ~Copyable {
    @usableFromInline package var base: UnsafeMutablePointer<Element>
    @usableFromInline var capacity: Int
    @usableFromInline package var count: Int = 0

    @inlinable
    package init(capacity: Int = 64) {
        base = .allocate(capacity: capacity)
        self.capacity = capacity
    }

    @inlinable deinit { base.deallocate() }

    @inlinable
    package subscript(index: Int) -> Element {
        @inline(__always) get { base[index] }
        @inline(__always) nonmutating set { base[index] = newValue }
    }

    /// Valid until the array grows.
    @inlinable package var elements: UnsafeMutableBufferPointer<Element> {
        UnsafeMutableBufferPointer(start: base, count: count)
    }

    @inlinable @inline(__always)
    package mutating func append(_ element: Element) {
        if count == capacity { reserve(count &+ 1) }
        base[count] = element
        count &+= 1
    }

    @inlinable @inline(__always)
    package mutating func append(contentsOf more: some Collection<Element>) {
        _ = UnsafeMutableBufferPointer(start: room(for: more.count), count: more.count).initialize(from: more)
        count &+= more.count
    }

    @inlinable
    package mutating func removeFirst(_ length: Int) {
        count -= length
        base.update(from: base + length, count: count)
    }

    /// Returns room for `length` elements after the last, and leaves `count` to the caller.
    @inlinable @inline(__always)
    package mutating func room(for length: Int) -> UnsafeMutablePointer<Element> {
        if count &+ length > capacity { reserve(count &+ length) }
        return base + count
    }

    /// Keeps the first `count` elements. Pages cost nothing until they are written.
    @inlinable @inline(never)
    package mutating func reserve(_ needed: Int) {
        guard needed > capacity else { return }
        capacity = max(needed, capacity * 2)
        let grown: UnsafeMutablePointer<Element> = .allocate(capacity: capacity)
        grown.moveInitialize(from: base, count: count)
        base.deallocate()
        base = grown
    }

    /// Lengthens the array to `length`, if it is shorter, with copies of `filler`.
    @inlinable @inline(__always)
    package mutating func extend(to length: Int, with filler: Element) {
        guard length > count else { return }
        reserve(length)
        (base + count).initialize(repeating: filler, count: length - count)
        count = length
    }
}
