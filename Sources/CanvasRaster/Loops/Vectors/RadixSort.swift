extension UnsafeMutablePointer where Pointee: BitwiseCopyable {
    /// Sorts `count` elements by the lowest `bytes` of their keys, moving them to `spare` and back for each byte.
    /// Returns whichever of the two then holds them. Equal keys keep their order.
    @inline(__always)
    func radixSorted(count: Int, spare: Self, bytes: Int, key: (Pointee) -> Int) -> Self {
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: 256) { room in
            let places: UnsafeMutablePointer<UInt32> = room.baseAddress.unsafelyUnwrapped
            var (source, target): (Self, Self) = (self, spare)
            forEachStep(to: 8 &* bytes, by: 8) { shift in
                places.initialize(repeating: 0, count: 256)
                forEachStep(to: count) { places[key(source[$0]) &>> shift & 255] &+= 1 }
                var total: UInt32 = 0
                forEachStep(to: 256) { (places[$0], total) = (total, total &+ places[$0]) }
                forEachStep(to: count) { index in
                    let place: UnsafeMutablePointer<UInt32> = places + key(source[index]) &>> shift & 255
                    target[Int(place.pointee)] = source[index]
                    place.pointee &+= 1
                }
                (source, target) = (target, source)
            }
            return source
        }
    }
}
