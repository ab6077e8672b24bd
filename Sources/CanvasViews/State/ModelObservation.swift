import Observation

/// A node's watch on the `@Observable` models that it read.
///
/// Observation offers no way to cancel a watch, and one is made at each evaluation. So each also watches this object,
/// and a change to it ends the watch.
final class ModelObservation: Observable, @unchecked Sendable {  // Other threads only reach the graph's inbox.
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private let graph: ViewGraph
    private weak var node: ViewNode?
    private var isCancelling: Bool = false

    init(_ node: ViewNode) {
        graph = node.graph
        self.node = node
    }

    func joinWatch() { registrar.access(self, keyPath: \.isCancelling) }

    func cancel() {
        isCancelling = true
        registrar.withMutation(of: self, keyPath: \.isCancelling) {}
        isCancelling = false
    }

    /// Asks for the node to be evaluated again, under the current transaction.
    func modelWillChange() {
        guard graph.isCurrent else {
            graph.inbox.post { [self] in modelWillChange() }
            return
        }
        guard !isCancelling, let node, !node.isRemoved else { return }
        graph.hasModelWrites = true
        graph.enqueue(graph.currentChange, at: node) { node.invalidate() }
    }
}

extension ViewNode {
    final func modelObservation() -> ModelObservation {
        let result: ModelObservation = observation ?? ModelObservation(self)
        observation = result
        return result
    }

    final func observingModels(_ work: () -> Void) {
        let kind: ObjectIdentifier = ObjectIdentifier(type(of: self))
        observation?.cancel()
        withObservationTracking(
            {
                work()
                // A watch costs more than most bodies, so only the kinds of view known to read models join one.
                if graph.observingTypes.contains(kind) { modelObservation().joinWatch() }
            }, onChange: changeHandler(for: kind))
    }

    /// Observation asks for this only if the body read a model.
    private func changeHandler(for kind: ObjectIdentifier) -> @Sendable () -> Void {
        graph.observingTypes.insert(kind)
        return { [weak observation = modelObservation()] in observation?.modelWillChange() }
    }
}
