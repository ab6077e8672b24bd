/// Memory that a worker keeps from frame to frame, so that the kernel need not supply fresh pages for each.
package final class ByteBuffer {
    package private(set) var base: UnsafeMutablePointer<UInt8> = .allocate(capacity: 1)
    private var capacity: Int = 1

    package init() {}

    deinit { base.deallocate() }

    /// Returns room for `count` bytes, losing the contents if it has to grow. Pages cost nothing until written.
    package func reserve(_ count: Int) -> UnsafeMutablePointer<UInt8> {
        if count > capacity {
            base.deallocate()
            base = .allocate(capacity: count)
            capacity = count
        }
        return base
    }
}
