/// One colour for light mode and another for dark.
struct SchemeColor: ColorProvider {
    let light: Color
    let dark: Color

    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        try (environment.colorScheme == .dark ? dark : light).checkedResolve(in: environment)
    }
}
