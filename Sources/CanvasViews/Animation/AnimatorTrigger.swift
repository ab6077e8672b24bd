/// A value of any type whose change starts an animator.
struct AnimatorTrigger: Equatable {
    private let value: any Equatable

    init(_ value: some Equatable) { self.value = value }

    static func == (left: AnimatorTrigger, right: AnimatorTrigger) -> Bool {
        func equalsRight<Value: Equatable>(_ value: Value) -> Bool {
            guard let other = right.value as? Value else { return false }
            return value == other
        }
        return equalsRight(left.value)
    }
}
