/// What a row's modifiers ask of its list.
struct ListRowSettings {
    struct Separator {
        var isHidden: Bool = false
        var tint: Color?
    }

    fileprivate typealias Edit = (inout ListRowSettings) -> Void

    var insets: EdgeInsets?
    var background: AnyView?
    var top: Separator = Separator()
    var bottom: Separator = Separator()

    /// The innermost modifier counts, so a row's own beats its section's.
    init(of row: LayoutSubview) {
        for edit: Edit in row.element.traits.values(for: Self.self, as: Edit.self) { edit(&self) }
    }
}

extension View {
    public func listRowInsets(_ insets: EdgeInsets?) -> some View { listRow { $0.insets = insets?.finiteOrZero } }

    /// Shows a view behind the row, in place of its part of the plate.
    public func listRowBackground<V: View>(_ view: V?) -> some View {
        listRow { $0.background = view.map { AnyView($0) } }
    }

    public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        separators(at: edges) { if visibility != .automatic { $0.isHidden = visibility == .hidden } }
    }

    public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        separators(at: edges) { $0.tint = color }
    }

    private func separators(at edges: VerticalEdge.Set, _ edit: @escaping (inout ListRowSettings.Separator) -> Void)
        -> some View
    {
        listRow { (settings: inout ListRowSettings) in
            if edges.contains(.top) { edit(&settings.top) }
            if edges.contains(.bottom) { edit(&settings.bottom) }
        }
    }

    private func listRow(_ edit: @escaping ListRowSettings.Edit) -> some View {
        modifier(TraitModifier.value(key: ListRowSettings.self, edit))
    }
}
