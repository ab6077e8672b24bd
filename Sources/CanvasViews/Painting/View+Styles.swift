extension View {
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View {
        writingEnvironment(style) { $0.foregroundStyle = AnyShapeStyle($1) }
    }

    public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle>(_ primary: S1, _ secondary: S2) -> some View {
        writingEnvironment((primary, secondary)) { $0.setForegroundStyles([AnyShapeStyle($1.0), AnyShapeStyle($1.1)]) }
    }

    public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle, S3: ShapeStyle>(
        _ primary: S1, _ secondary: S2, _ tertiary: S3
    ) -> some View {
        writingEnvironment((primary, secondary, tertiary)) {
            $0.setForegroundStyles([AnyShapeStyle($1.0), AnyShapeStyle($1.1), AnyShapeStyle($1.2)])
        }
    }

    /// Nil brings back the system's foreground.
    public func foregroundColor(_ color: Color?) -> some View {
        writingEnvironment(color) { $0.foregroundStyle = $1.map(AnyShapeStyle.init) }
    }

    public func backgroundStyle<S: ShapeStyle>(_ style: S) -> some View {
        writingEnvironment(style) { $0.backgroundStyle = AnyShapeStyle($1) }
    }

    public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
        writingEnvironment(tint) { $0.tint = $1.map(AnyShapeStyle.init) }
    }

    @_disfavoredOverload
    public func tint(_ tint: Color?) -> some View { writingEnvironment(tint) { $0.tint = $1.map(AnyShapeStyle.init) } }

    public func accentColor(_ accentColor: Color?) -> some View { environment(\.accentColor, accentColor) }
}
