import CairoCanvas

private struct Bindings: View {
    @State private var amount = 0.3
    @State private var name = ""

    var body: some View {
        VStack {
            Slider(value: $amount, in: 0...1, step: 0.1)
            TextField("Name", text: $name).textFieldStyle(RoundedBorderTextFieldStyle())
        }
    }
}

private func picker(_ selection: Int) -> some View {
    Picker("Size", selection: .constant(selection)) {
        Text("S").tag(0)
        Text("L").tag(1)
    }
}

var controlSamples: [Sample] {
    [
        Sample("Button") { Button("Go") {} },
        Sample("Button(action:), buttonStyle") {
            Button(action: {}) { Label("Go", systemImage: "star") }.buttonStyle(.borderedProminent)
        },
        Sample("Slider") { Slider(value: .constant(0.3)) },
        Sample("TextField") { TextField("Name", text: .constant("Ada")) },
        Sample("bindings to @State") { Bindings() },
        Sample("Toggle") { Toggle("On", isOn: .constant(true)) },
        Sample("Picker") { picker(1) },
        Sample("segmented Picker") { picker(1).pickerStyle(.segmented) },
        Sample("DatePicker") {
            DatePicker("", selection: .constant(.distantPast), in: ...Date.now, displayedComponents: .hourAndMinute)
                .datePickerStyle(.compact)
        },
        Sample("GroupBox") { GroupBox("Box") { Subject() } },
        Sample("ScrollView") { ScrollView(.vertical, showsIndicators: false) { Subject() } },
        Sample("List") { List(0..<3) { Text("Row \($0)") } },
        Sample("NavigationStack") { NavigationStack { Subject().navigationTitle("Title") } },
        Sample("NavigationView") {
            NavigationView {
                NavigationLink("Next", destination: Subject()).navigationBarTitle("Title", displayMode: .inline)
            }
        },
    ]
}

private struct Draggable: View {
    @GestureState private var drag: CGSize = .zero
    @State private var rest: CGSize = .zero

    var body: some View {
        Subject().offset(drag).offset(rest)
            .gesture(
                DragGesture()
                    .updating($drag) { value, state, _ in state = value.translation }
                    .onChanged { _ = $0.location }
                    .onEnded { rest = $0.predictedEndTranslation })
    }
}

struct Subject_Previews: PreviewProvider {
    static var previews: some View {
        Subject().previewLayout(.sizeThatFits).previewDisplayName("Subject").previewDevice("iPhone 16")
    }
}

#Preview { Subject() }

#Preview("With state", traits: .sizeThatFitsLayout) {
    @Previewable @State var isOn = false
    Toggle("On", isOn: $isOn)
}

@MainActor @preconcurrency var inertSamples: [Sample] {
    let previews = Subject_Previews.previews
    return [
        Sample("PreviewProvider") { previews },
        Sample("ignoresSafeArea") { Subject().ignoresSafeArea().ignoresSafeArea(.all, edges: .top) },
        Sample("edgesIgnoringSafeArea") { Subject().edgesIgnoringSafeArea(.all) },
        Sample("contentShape, allowsHitTesting") { Subject().contentShape(Rectangle()).allowsHitTesting(false) },
        Sample("accessibility") { Subject().accessibilityLabel("Subject").accessibilityHidden(true) },
        Sample("DragGesture") { Draggable() },
    ]
}
