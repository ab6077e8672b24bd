import CairoCanvas
import TestSupport
import Testing

struct ControlTests {
    private static let ink: Color = Color(red: 1, green: 0, blue: 0)

    /// The picture on a white page of 200 by 200, a second after the taps.
    private func render(taps: [(Double, Double)] = [], @ViewBuilder _ content: @escaping () -> some View) throws
        -> Bitmap
    {
        let taps: [Tap] = taps.enumerated().map { Tap(at: Double($0), location: CGPoint(x: $1.0, y: $1.1)) }
        return try Timeline(
            size: CGSize(width: 200, height: 200), framesPerSecond: 1, duration: 9, taps: taps, content: content
        )
        .bitmap(frame: taps.count)
    }

    /// The values that the control writes to its binding.
    private func writes<Value>(
        from initial: Value, taps: [(Double, Double)], @ViewBuilder _ control: @escaping (Binding<Value>) -> some View
    ) throws -> [Value] {
        var values: [Value] = []
        _ = try render(taps: taps) { control(Binding(get: { values.last ?? initial }, set: { values.append($0) })) }
        return values
    }

    /// The rectangle around the pixels of pure red.
    private func inkBounds(@ViewBuilder _ content: @escaping () -> some View) throws -> CGRect {
        let bitmap: Bitmap = try render(content)
        var bounds: CGRect = .null
        for y: Int in 0..<200 {
            for x: Int in 0..<200 where bitmap[x, y].green == 0 && bitmap[x, y].red == 255 {
                bounds = bounds.union(CGRect(x: x, y: y, width: 1, height: 1))
            }
        }
        return bounds
    }

    private var block: some View { Self.ink.frame(width: 20, height: 10) }

    @Test(arguments: [(2.0, 13), (4, 100), (9, 186), (.nan, 13)])
    func aSliderPutsItsThumbAtItsValue(value: Double, thumb: Int) throws {
        let bitmap: Bitmap = try render { Slider(value: .constant(value), in: 2...6).background(.black) }
        #expect(bitmap[thumb - 10, 100].isNear(255, 255, 255) && bitmap[thumb + 10, 100].isNear(255, 255, 255))
        #expect(bitmap[50, 100].isNear(0, 122, 255) == (thumb > 50))
    }

    @Test func aProgressBarIsTintedUpToItsValue() throws {
        let bitmap: Bitmap = try render { ProgressView(value: 3, total: 4).tint(Self.ink) }
        #expect(bitmap[145, 100].isNear(255, 0, 0) && bitmap[155, 100].isNear(228, 228, 230))
    }

    @Test func aButtonAnswersTapsOnItUnlessDisabled() throws {
        for isDisabled: Bool in [false, true] {
            let counts: [Int] = try writes(from: 0, taps: [(100, 100), (5, 5), (120, 100)]) { count in
                Button(action: { count.wrappedValue += 1 }, label: { block }).buttonStyle(.bordered).disabled(
                    isDisabled)
            }
            #expect(counts == (isDisabled ? [] : [1, 2]))
        }
    }

    @Test func aButtonIsTintedUnlessAColourIsChosen() throws {
        let button = Button(action: {}, label: { Rectangle() })
        #expect(try render { button }[100, 100].isNear(0, 122, 255))
        #expect(try render { button.foregroundColor(Self.ink) }[100, 100].isNear(255, 0, 0))
        #expect(try render { button.buttonStyle(.plain) }[100, 100].isNear(0, 0, 0))
    }

    private struct Indented: ButtonStyle {
        @Environment(\.lineLimit) private var indent: Int?

        func makeBody(configuration: Configuration) -> some View { configuration.label.offset(x: CGFloat(indent ?? 0)) }
    }

    private struct Lowered: ToggleStyle {
        func makeBody(configuration: Configuration) -> some View { Toggle(configuration).offset(y: 50) }
    }

    @Test func stylesReadTheEnvironmentAndMayWrapTheirControl() throws {
        let moved: CGRect = try inkBounds { Button(action: {}, label: { block }).buttonStyle(Indented()).lineLimit(7) }
        #expect(moved == CGRect(x: 97, y: 95, width: 20, height: 10))
        let flips: [Bool] = try writes(from: false, taps: [(175, 100), (175, 150)]) {
            Toggle("", isOn: $0).toggleStyle(Lowered())
        }
        #expect(flips == [true])
    }

    @Test func aSwitchShowsItsStateAndOnlyItTakesTaps() throws {
        #expect(try render { Toggle("A", isOn: .constant(true)) }[154, 100].isNear(52, 199, 89, within: 3))
        #expect(try render { Toggle("A", isOn: .constant(false)) }[164, 100].isNear(255, 255, 255))
        #expect(
            try writes(from: false, taps: [(175, 100), (5, 100), (175, 100)]) { Toggle("A", isOn: $0) } == [
                true, false,
            ])
    }

    @Test func aStepperStaysInItsRange() throws {
        let taps: [(Double, Double)] = [(180, 100), (180, 100), (130, 100)]
        #expect(try writes(from: 2, taps: taps) { Stepper("A", value: $0, in: 0...5, step: 2) } == [4, 5, 3])
    }

    @Test func pickersShowAndChooseByTag() throws {
        func picker(_ selection: Binding<Int>) -> some View {
            Picker("A", selection: selection) {
                ForEach([10, 20, 30], id: \.self) { Self.ink.frame(width: 8, height: CGFloat($0)) }
            }
        }
        #expect(try inkBounds { picker(.constant(20)) }.height == 20)
        #expect(
            try writes(from: 20, taps: [(180, 100), (10, 100)]) { picker($0).pickerStyle(.segmented) } == [30, 10])
        let segments: Bitmap = try render { picker(.constant(30)).pickerStyle(.segmented) }
        #expect(segments[145, 100].isNear(255, 255, 255) && segments[10, 100].isNear(239, 239, 240))
    }

    @Test func aFieldShowsItsPromptOnlyWhileEmpty() throws {
        func field(_ text: String) -> some View { TextField(text: .constant(text)) { block } }
        #expect(try inkBounds { field("") } == CGRect(x: 0, y: 95, width: 20, height: 10))
        #expect(try inkBounds { field("Ada") }.isNull)
        #expect(
            try render { SecureField("", text: .constant("ab")) } == render { TextField("", text: .constant("••")) })
    }

    @Test func aLabelPutsItsIconFirst() throws {
        let label = Label(title: { Color.black.frame(width: 40, height: 10) }, icon: { block })
        #expect(try inkBounds { label }.minX == 66)
        #expect(try inkBounds { label.labelStyle(.iconOnly) }.minX == 90)
    }

    @Test func containersInsetTheirContent() throws {
        #expect(try inkBounds { GroupBox { Self.ink } } == CGRect(x: 16, y: 16, width: 168, height: 168))
        #expect(try inkBounds { NavigationStack { Self.ink } }.minY == 0)
        #expect(try inkBounds { NavigationStack { Self.ink.navigationTitle("A") } }.minY == 96)
        #expect(try inkBounds { NavigationView { Self.ink.navigationBarTitle("A", displayMode: .inline) } }.minY == 44)
        #expect(
            try inkBounds { NavigationStack { Color.white.toolbar { block } } }
                == CGRect(x: 164, y: 17, width: 20, height: 10))
    }

    @Test func aScrollViewShowsItsStartAndClips() throws {
        #expect(try inkBounds { ScrollView { block } } == CGRect(x: 90, y: 0, width: 20, height: 10))
        let strip: CGRect = try inkBounds {
            ScrollView(.horizontal) { Self.ink.frame(width: 900, height: 10) }.frame(width: 50)
        }
        #expect(strip == CGRect(x: 75, y: 95, width: 50, height: 10))
    }

    @Test func aListGivesEachSectionAPlate() throws {
        let list = List {
            block
            block
            Section { block }
        }
        #expect(try inkBounds { list } == CGRect(x: 40, y: 37, width: 20, height: 118))
        let bitmap: Bitmap = try render { list }
        #expect([10, 30, 100, 118, 150].map { bitmap[100, $0].red } == [242, 255, 255, 242, 255])
        #expect(bitmap[100, 64].red < 240 && bitmap[30, 64].red == 255)
    }

    @Test func aRowsOwnBackgroundBeatsItsSections() throws {
        let bitmap: Bitmap = try render {
            List {
                Section {
                    block.listRowBackground(Color.black)
                    block
                    block.listRowBackground(Color.clear)
                }
                .listRowBackground(Color(red: 0, green: 0, blue: 1))
            }
        }
        // The rows are 44 high, from 20 down, and the plate's corner is round.
        #expect(bitmap[100, 40].isNear(0, 0, 0) && bitmap[100, 84].isNear(0, 0, 255))
        #expect(bitmap[100, 130].isNear(242, 242, 247) && bitmap[20, 20].isNear(242, 242, 247))
    }

    @Test func aRowTakesItsInsets() throws {
        let insets: EdgeInsets = EdgeInsets(top: 50, leading: 3, bottom: 0, trailing: 0)
        #expect(try inkBounds { List { block.listRowInsets(insets) } } == CGRect(x: 23, y: 70, width: 20, height: 10))
    }

    @Test func eitherRowCanHideOrTintASeparator() throws {
        let bitmap: Bitmap = try render {
            List {
                block
                block.listRowSeparator(.hidden, edges: .top)
                block.listRowSeparatorTint(.black, edges: .bottom)
                block
            }
        }
        // A separator covers half of a row of pixels.
        #expect(bitmap[100, 64].isNear(255, 255, 255) && bitmap[100, 108].red < 240)
        #expect(bitmap[100, 152].isNear(128, 128, 128))
    }

    @Test func anAutomaticBarKeepsWhatWasAskedForWithin() throws {
        let filler: some View = block.frame(maxHeight: .infinity, alignment: .top)
        let inline: some View = filler.navigationBarTitleDisplayMode(.inline).navigationBarTitle("Title")
        #expect(try inkBounds { NavigationStack { inline } }.minY == 44)
        #expect(try inkBounds { NavigationStack { inline.toolbarVisibility(.hidden).toolbar(.automatic) } }.minY == 0)
    }

    @Test func aToolbarWithNothingToShowMakesNoBar() throws {
        let bounds: CGRect = try inkBounds {
            NavigationStack {
                block.frame(maxHeight: .infinity, alignment: .top).toolbar {
                    ToolbarItem(placement: .keyboard) { block }
                }
            }
        }
        #expect(bounds == CGRect(x: 90, y: 0, width: 20, height: 10))
    }

    private struct Underlined: TextFieldStyle {
        func _body(configuration: TextField<Self._Label>) -> some View {
            configuration.overlay(alignment: .bottom) { ControlTests.ink.frame(height: 2) }
        }
    }

    @Test func aTextFieldTakesTheInnermostStyle() throws {
        let field: TextField<Text> = TextField("Name", text: .constant(""))
        #expect(try inkBounds { field.textFieldStyle(Underlined()) } == CGRect(x: 0, y: 109, width: 200, height: 2))
        #expect(try render { field.textFieldStyle(.plain).textFieldStyle(.roundedBorder) } == render { field })
    }

    @Test func aDatePickerShowsItsDate() throws {
        let picker: some View = DatePicker(
            "Day", selection: .constant(Date(timeIntervalSince1970: 86_400 * 40)), displayedComponents: .date)
        let expected: some View = Text("Feb 10, 1970").padding(.horizontal, 11).frame(height: 34)
            .background(Color(.tertiarySystemFill), in: RoundedRectangle(cornerRadius: 8))
        #expect(try render { picker.labelsHidden().environment(\.timeZone, .gmt) } == render { expected })
    }

    @Test func coloursHavePlainNames() {
        let colors: [UIColor] = [.red, .orange, .yellow, .green, .cyan, .blue, .white, .gray, .black]
        #expect(
            colors.map(\.accessibilityName) == [
                "red", "orange", "yellow", "green", "cyan", "blue", "white", "gray", "black",
            ])
    }

    @Test(arguments: [0, 10])
    func aTapIsADragOnlyWithNoMinimumDistance(distance: CGFloat) throws {
        let points: [CGPoint] = try writes(from: CGPoint.zero, taps: [(95, 98)]) { point in
            block.gesture(
                DragGesture(minimumDistance: distance).onChanged { point.wrappedValue = $0.location }
                    .onEnded { _ in point.wrappedValue = .zero })
        }
        #expect(points == (distance == 0 ? [CGPoint(x: 5, y: 3), .zero] : []))
    }
}
