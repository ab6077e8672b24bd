import CanvasGeometry

private struct NamedColor: ColorProvider {
    let name: String
    let bundle: String?

    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        let color: Color = try AssetCatalog.color(named: name, bundle: bundle)
        return try AssetRecursion.following(name) { try color.checkedResolve(in: environment) }
    }
}

extension Color {
    /// A colour from `AssetCatalog`, or from the catalogs among a bundle's resources.
    ///
    /// An unknown name makes the render throw.
    public init(_ name: String, bundle: Bundle? = nil) {
        self.init(provider: NamedColor(name: name, bundle: bundle?.resourcePath))
    }
}
