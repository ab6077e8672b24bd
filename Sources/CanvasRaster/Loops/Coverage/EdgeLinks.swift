/// Two numbers for each edge of an `EdgeList`, in blocks of eight.
struct EdgeLinks {
    struct Block {
        /// The edge that follows in the contour. A vertex has the number of the edge that starts there.
        var successors: Words
        /// How many crossings the edge has. Once they are grouped, where its own end.
        var crossingCounts: Words
    }

    let blocks: UnsafeMutablePointer<Block>

    @inline(__always)
    func successor(of index: Int) -> UnsafeMutablePointer<UInt32> {
        UnsafeMutableRawPointer(blocks + index &>> 3).assumingMemoryBound(to: UInt32.self) + index & 7
    }

    @inline(__always)
    func crossingCount(of index: Int) -> UnsafeMutablePointer<UInt32> { successor(of: index) + 8 }

    @inline(__always)
    func nudged(_ index: Int, in edges: borrowing EdgeList) -> NudgedEdge {
        let edge: EdgeList.Edge = edges[index]
        return NudgedEdge(
            start: NudgedVertex(point: SIMD2(Double(edge.startX), Double(edge.startY)), number: index),
            end: NudgedVertex(
                point: SIMD2(Double(edge.endX), Double(edge.endY)), number: Int(successor(of: index).pointee)))
    }
}
