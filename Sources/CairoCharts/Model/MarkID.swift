/// A hash of the way to a mark through builder blocks and `ForEach` ids. Marks with equal ids share one.
struct MarkID: Hashable {
    private var hash: Int = 0

    /// The id of what lies one step further in.
    func appending(_ step: Int) -> MarkID { MarkID(hash: hash &* 0x5851_F42D_4C95_7F2D &+ step &+ 1) }
}
