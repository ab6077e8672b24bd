extension View {
    /// Sets the colour scheme of the whole picture. An opaque page takes that scheme's background.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        modifier(ColorSchemeRequest(scheme: colorScheme))
    }

    /// Sets the colour scheme of this view alone.
    public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }
}

struct ColorSchemeRequest: PrimitiveModifier {
    let scheme: ColorScheme?

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { ColorSchemeRequestNode(self, parent: parent) }
}

final class ColorSchemeRequestNode: ModifierNode<ColorSchemeRequest> {
    override func update(_ pass: UpdatePass) {
        if isNew { graph.schemeRequests.append(self) }
        super.update(pass)
    }
}

extension ViewGraph {
    /// The outermost request.
    func preferredColorScheme() -> ColorScheme? {
        schemeRequests.removeAll(where: \.isRemoved)
        return schemeRequests.filter { $0.modifier.scheme != nil }.min { $0.depth < $1.depth }?.modifier.scheme
    }
}
