/// One set of environment values. Nodes compare scopes by identity to tell whether anything changed.
final class EnvironmentScope {
    let values: EnvironmentValues

    init(_ values: EnvironmentValues) { self.values = values }
}

/// What flows down the nodes during an update.
struct UpdatePass {
    var scope: EnvironmentScope
    var change: Change
    /// The work of enclosing `transaction(_:)` modifiers, for changes that begin below them.
    var adjustment: ((inout Transaction) -> Void)?

    func adjusted(_ change: Change) -> Change {
        change === Change.interpolation ? change : adjustment.map(change.modified) ?? change
    }
}
