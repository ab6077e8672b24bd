/// The node of a view or modifier that has a body. It keeps the subject's dynamic properties.
final class CompositeNode<Subject, Body: View>: ViewNode {
    @exclusivity(unchecked) private(set) var subject: Subject
    @exclusivity(unchecked) private var makeBody: (Subject) -> Body
    private let plan: FieldPlan
    /// What each dynamic property keeps from one evaluation to the next.
    @exclusivity(unchecked) private var slots: [AnyObject?]
    @exclusivity(unchecked) private var child: ViewNode?
    private var motion: (any ErasedAnimated)?
    private var hasNewSubject: Bool = true
    private var isTicking: Bool = false

    init(_ subject: Subject, parent: ViewNode, body: @escaping (Subject) -> Body) {
        self.subject = subject
        makeBody = body
        plan = FieldPlan.of(Subject.self)
        slots = Array(repeating: nil, count: plan.properties.count)
        super.init(parent: parent)
    }

    func assign(_ subject: Subject) {
        guard !plan.areIdentical(subject, self.subject) else { return }
        assign(subject, body: makeBody)
    }

    func assign(_ subject: Subject, body: @escaping (Subject) -> Body) {
        self.subject = subject
        makeBody = body
        (hasNewSubject, isStale, needsUpdate) = (true, true, true)
    }

    override var subjectType: Any.Type? { Subject.self }

    override func update(_ pass: UpdatePass) {
        guard graph.failure == nil else { return }
        guard depth < Self.depthLimit else { return graph.failOnEndlessNesting(at: self) }
        if hasNewSubject, let type: any Animatable.Type = plan.animatable { retarget(type, under: pass.change) }
        hasNewSubject = false
        if isStale || (plan.readsEnvironment && scope !== pass.scope) {
            evaluating {
                let installed: Subject = installedSubject(in: pass.scope)
                guard graph.failure == nil else { return }
                let body: Body = makeBody(installed)
                if let child { body._assign(to: child) } else { child = body._makeNode(parent: self) }
            }
        }
        child?.refresh(pass)
        elements = child?.elements ?? ElementList()
    }

    override func forEachChild(_ visit: (ViewNode) -> Void) { child.map(visit) }

    override func willBeRemoved(at time: Double) { slots.removeAll() }

    override func tick() -> Bool {
        graph.enqueue(.interpolation, at: self) { [self] in invalidate() }
        isTicking = motion?.isAnimating(at: graph.now) == true
        return isTicking
    }

    private func retarget(_ type: any Animatable.Type, under change: Change) {
        guard let motion else {
            motion = type.erasedAnimated(subject)
            return
        }
        motion.retarget(subject, under: change, at: graph.now)
        guard !isTicking, motion.isAnimating(at: graph.now) else { return }
        isTicking = true
        graph.startTicking(self)
    }

    /// Inlined, it would make every evaluation look up the metadata of its optional.
    @inline(never) private func movingSubject() -> Subject { motion?.value(at: graph.now) as? Subject ?? subject }

    private func installedSubject(in scope: EnvironmentScope) -> Subject {
        var result: Subject = isTicking ? movingSubject() : subject
        guard !slots.isEmpty else { return result }
        withUnsafeMutablePointer(to: &result) { (base: UnsafeMutablePointer<Subject>) in
            for (index, property) in plan.properties.enumerated() {
                let field: UnsafeMutableRawPointer = UnsafeMutableRawPointer(base) + property.offset
                if let installer: any InstalledProperty.Type = plan.installers[index] {
                    installer.install(at: field, slot: &slots[index], node: self, environment: scope.values)
                } else {
                    property.type.update(at: field)
                }
            }
        }
        return result
    }
}

extension ViewGraph {
    /// Names the outermost of the views that keep recurring, since the deepest may be an innocent part of it.
    func failOnEndlessNesting(at node: ViewNode) {
        let types: [Any.Type] = sequence(first: node, next: \.parent).compactMap(\.subjectType)
        let counts: [ObjectIdentifier: Int] = Dictionary(types.map { (ObjectIdentifier($0), 1) }, uniquingKeysWith: +)
        let most: Int = counts.values.max() ?? 0
        let culprit: Any.Type? = types.last { 4 * counts[ObjectIdentifier($0), default: 0] >= most }
        fail(
            "\(culprit.map { String(describing: $0) } ?? "a view") contains itself without end, or its views nest more "
                + "than \(ViewNode.depthLimit) deep; give the recursion a case that stops it")
    }
}
