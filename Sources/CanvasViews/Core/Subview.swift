/// One of the views that a container's content lists.
public struct Subview: View, Identifiable {
    public struct ID: Hashable {
        /// The turns from the view up to the content's top.
        fileprivate var path: [AnyHashable] = []
    }

    public private(set) var id: ID = ID()
    public internal(set) var containerValues: ContainerValues = ContainerValues()
    private var view: AnyView

    init(_ view: some View) { self.view = AnyView(view) }

    public var body: some View { view.id(id) }

    /// The same subview, as the part of a list that `name` tells from the other parts.
    func within(_ name: some Hashable) -> Subview {
        var copy: Subview = self
        copy.id.path.append(name)
        return copy
    }

    func wrapped(in wrap: (AnyView) -> some View) -> Subview {
        var copy: Subview = self
        copy.view = AnyView(wrap(view))
        return copy
    }
}

/// The views that a container's content lists.
public struct SubviewsCollection: RandomAccessCollection, View {
    private let subviews: [Subview]

    init(of view: some View) { subviews = view.subviews(depth: 0) }

    public var startIndex: Int { 0 }
    public var endIndex: Int { subviews.count }

    public subscript(index: Int) -> Subview { subviews[index] }

    public var body: some View { self[...] }
}

public typealias SubviewsCollectionSlice = Slice<SubviewsCollection>

extension Slice: View where Base == SubviewsCollection {
    public var body: some View { ForEach(self) { $0 } }
}

extension Group where Content: View {
    public init(subviews view: some View, @ViewBuilder transform: (SubviewsCollection) -> Content) {
        self.init(wrapping: transform(SubviewsCollection(of: view)))
    }
}

extension ForEach where Content: View, Data == SubviewsCollection, ID == Subview.ID {
    public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> Content) {
        self.init(SubviewsCollection(of: view), content: content)
    }
}

/// A view that stands for others.
///
/// Content is taken apart as values, not as nodes. So a subview takes the environment of the place where it is shown,
/// and may be shown twice or not at all.
protocol SubviewSource {
    /// - Parameter depth: How many bodies have been evaluated on the way here.
    func listedSubviews(depth: Int) -> [Subview]
}

extension View {
    func subviews(depth: Int) -> [Subview] {
        if let source = self as? any SubviewSource { return source.listedSubviews(depth: depth) }
        // A body with dynamic properties needs its node. So does an endless one, for the node to report it.
        let plan: FieldPlan = FieldPlan.of(Self.self)
        guard Body.self != Never.self, plan.properties.isEmpty, plan.animatable == nil, depth < 12 else {
            return [Subview(self)]
        }
        let parts: [Subview] = body.subviews(depth: depth + 1)
        guard parts.count == 1 else { return parts }
        var whole: Subview = Subview(self)
        whole.containerValues = parts[0].containerValues
        return [whole]
    }

    func subviews(as name: some Hashable, depth: Int) -> [Subview] { subviews(depth: depth).map { $0.within(name) } }

    /// The subviews of a view that has an id, which pickers and scroll views can still find them by.
    func subviews(identifiedBy id: some Hashable, depth: Int) -> [Subview] {
        subviews(as: id, depth: depth).map { $0.wrapped { $0.id(id) } }
    }
}

extension EmptyView: SubviewSource {
    func listedSubviews(depth: Int) -> [Subview] { [] }
}

extension Group: SubviewSource where Content: View {
    func listedSubviews(depth: Int) -> [Subview] { content.subviews(depth: depth) }
}

extension Optional: SubviewSource where Wrapped: View {
    func listedSubviews(depth: Int) -> [Subview] { self?.subviews(depth: depth) ?? [] }
}

extension _ConditionalContent: SubviewSource where TrueContent: View, FalseContent: View {
    func listedSubviews(depth: Int) -> [Subview] {
        switch storage {
        case .first(let view): view.subviews(as: true, depth: depth)
        case .second(let view): view.subviews(as: false, depth: depth)
        }
    }
}

extension ForEach: SubviewSource where Content: View {
    func listedSubviews(depth: Int) -> [Subview] {
        data.flatMap { content($0).subviews(identifiedBy: id($0), depth: depth) }
    }
}

extension ModifiedContent: SubviewSource where Content: View, Modifier: ViewModifier {
    func listedSubviews(depth: Int) -> [Subview] {
        content.subviews(depth: depth).map { (subview: Subview) in
            var modified: Subview = subview.wrapped { $0.modifier(modifier) }
            (modifier as? any ContainerValueWriter)?.write(&modified.containerValues)
            return modified
        }
    }
}
