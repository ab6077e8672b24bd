/// Sorts chains by key in about linear time. They are nearly in order as a rule, and evenly spread otherwise.
struct ChainSorter: ~Copyable {
    private var copies: ScratchArray<Chain> = ScratchArray()
    private var offsets: ScratchArray<Int> = ScratchArray()

    @inline(__always)
    mutating func sort(_ chains: UnsafeMutablePointer<Chain>, count: Int) {
        if !Self.insertionSort(chains, count: count, moves: 200 &+ 4 &* count) { sortScattered(chains, count: count) }
    }

    /// Sorts chains that are in no useful order.
    @inline(never)
    mutating func sortScattered(_ chains: UnsafeMutablePointer<Chain>, count: Int) {
        if count > 24 { distribute(chains, count: count) }
        if Self.insertionSort(chains, count: count, moves: 300 + 16 * count) { return }
        var buffer: UnsafeMutableBufferPointer<Chain> = UnsafeMutableBufferPointer(start: chains, count: count)
        buffer.sort { $0.key < $1.key }
    }

    /// Returns false once it has used up its moves.
    @inline(__always)
    private static func insertionSort(_ chains: UnsafeMutablePointer<Chain>, count: Int, moves: Int) -> Bool {
        var movesLeft: Int = moves
        var index: Int = 1
        while index < count {
            if chains[index].key < chains[index &- 1].key {
                let chain: Chain = chains[index]
                var slot: Int = index
                repeat {
                    chains[slot] = chains[slot &- 1]
                    slot &-= 1
                } while slot > 0 && chain.key < chains[slot &- 1].key
                chains[slot] = chain
                movesLeft &-= index &- slot
                if movesLeft < 0 { return false }
            }
            index &+= 1
        }
        return true
    }

    /// A counting sort into as many even buckets as there are chains.
    private mutating func distribute(_ chains: UnsafeMutablePointer<Chain>, count: Int) {
        copies.reserve(count)
        offsets.reserve(count + 2)
        var lowest: Float = .infinity
        var highest: Float = -.infinity
        for index in 0..<count {
            copies[index] = chains[index]
            lowest = min(lowest, chains[index].key)
            highest = max(highest, chains[index].key)
        }
        let scale: Float = Float(count) / max(highest - lowest, 1e-6)

        func bucket(_ chain: Chain) -> Int { min(Int((chain.key - lowest) * scale), count) }

        offsets.base.initialize(repeating: 0, count: count + 2)
        for index in 0..<count { offsets[bucket(copies[index]) &+ 1] &+= 1 }
        for index in 0..<count { offsets[index &+ 1] &+= offsets[index] }
        for index in 0..<count {
            let slot: Int = bucket(copies[index])
            chains[offsets[slot]] = copies[index]
            offsets[slot] &+= 1
        }
    }
}
