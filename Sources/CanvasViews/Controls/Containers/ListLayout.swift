/// What a section tells its list about a view.
struct ListItem: LayoutValueKey, Equatable {
    static var defaultValue: ListItem { ListItem(section: nil, isRow: true) }

    let section: Namespace.ID?
    let isRow: Bool
}

/// The place of a row, a header or a footer, in the list's own coordinates.
struct ListCell {
    let item: ListItem
    let settings: ListRowSettings
    let frame: CGRect
    /// The part within the insets.
    let content: CGRect
}

/// Stacks rows, headers and footers with iOS's insets.
struct ListLayout: BuiltInLayout, Equatable {
    private static let inset: CGFloat = 20
    private static let sectionGap: CGFloat = 20

    let isPlain: Bool

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let width: CGFloat = proposal.width ?? UIScreen.main.bounds.width
        return CGSize(width: width, height: (cells(for: subviews, width: width).last?.frame.maxY ?? 0) + margin)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, cell) in zip(subviews, cells(for: subviews, width: bounds.width)) {
            subview.place(
                at: bounds.origin.moved(by: UnitPoint.leading.point(in: cell.content)), anchor: .leading,
                proposal: ProposedViewSize(width: cell.content.width, height: nil))
        }
    }

    private var margin: CGFloat { isPlain ? 0 : Self.inset }

    func cells(for subviews: Subviews, width: CGFloat) -> [ListCell] {
        let cellWidth: CGFloat = max(width - 2 * margin, 0)
        var bottom: CGFloat = margin
        var section: Namespace.ID? = subviews.first?[ListItem.self].section
        return subviews.map { (subview: LayoutSubview) -> ListCell in
            let (item, settings): (ListItem, ListRowSettings) = (subview[ListItem.self], ListRowSettings(of: subview))
            let gap: CGFloat = item.isRow ? 6 : 7
            let insets: EdgeInsets =
                settings.insets ?? EdgeInsets(top: gap, leading: Self.inset, bottom: gap, trailing: Self.inset)
            let room: CGFloat = max(cellWidth - insets.leading - insets.trailing, 0)
            let padding: CGFloat = insets.top + insets.bottom
            let needed: CGFloat = subview.sizeThatFits(ProposedViewSize(width: room, height: nil)).height + padding
            let height: CGFloat = max(item.isRow ? 44 : 0, needed)
            let top: CGFloat = item.section == section ? bottom : bottom + Self.sectionGap
            (bottom, section) = (top + height, item.section)
            return ListCell(
                item: item, settings: settings, frame: CGRect(x: margin, y: top, width: cellWidth, height: height),
                content: CGRect(x: margin + insets.leading, y: top + insets.top, width: room, height: height - padding))
        }
    }
}
