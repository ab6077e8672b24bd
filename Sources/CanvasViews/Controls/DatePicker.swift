/// A label, and the date and the time on plates. It never opens.
public struct DatePicker<Label: View>: View {
    public typealias Components = DatePickerComponents

    @Binding private var selection: Date
    private let components: Components
    private let label: Label

    /// Nothing picks a date, so the range is not read.
    public init(
        selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
        displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
    ) {
        _selection = selection
        (components, self.label) = (displayedComponents, label())
    }

    public var body: some View {
        LabelledControl(title: label) {
            HStack(spacing: 6) {
                if components.contains(.date) { plate(Date.FormatStyle(date: .abbreviated)) }
                if components.contains(.hourAndMinute) { plate(Date.FormatStyle(time: .shortened)) }
            }
        }
    }

    private func plate(_ format: Date.FormatStyle) -> some View {
        Text(selection, format: format)
            .fixedSize()
            .padding(.horizontal, 11)
            .frame(minHeight: 34)
            .background(Color(.tertiarySystemFill), in: RoundedRectangle(cornerRadius: 8))
    }
}

extension DatePicker where Label == Text {
    public init(
        _ title: some StringProtocol, selection: Binding<Date>,
        in range: some RangeExpression<Date> = Date.distantPast...,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, displayedComponents: displayedComponents) { Text(title) }
    }
}

public struct DatePickerComponents: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let hourAndMinute: DatePickerComponents = DatePickerComponents(rawValue: 1)
    public static let date: DatePickerComponents = DatePickerComponents(rawValue: 2)
}

/// The only style of date picker.
public struct CompactDatePickerStyle: Sendable {
    public static let compact: Self = Self()
    public static let automatic: Self = Self()

    public init() {}
}

extension View {
    public func datePickerStyle(_ style: CompactDatePickerStyle) -> some View { self }
}
