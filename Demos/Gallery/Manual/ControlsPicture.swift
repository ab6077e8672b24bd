import CairoCanvas

/// The controls and containers as they are drawn at rest.
struct ControlsPicture: View {
    var body: some View {
        HStack(spacing: 0) {
            controls.padding(20).frame(maxHeight: .infinity).background(.white)
            settings
            settings.environment(\.colorScheme, .dark)
        }
    }

    private var controls: some View {
        VStack(spacing: 16) {
            HStack {
                Button("Plain") {}
                Button("Bordered") {}.buttonStyle(.bordered)
                Button("Filled") {}.buttonStyle(.borderedProminent)
            }
            Slider(value: .constant(0.4))
            TextField("Name", text: .constant("")).textFieldStyle(.roundedBorder)
            sizes.pickerStyle(.segmented)
            GroupBox("Export") {
                ProgressView("Frames", value: 0.7)
                HStack {
                    ProgressView()
                    sizes
                    Button("Stop", role: .destructive) {}
                }
            }
            Toggle("Disabled", isOn: .constant(false)).disabled(true)
        }
    }

    private var sizes: some View {
        Picker("Size", selection: .constant("Medium")) {
            ForEach(["Small", "Medium", "Large"], id: \.self) { Text($0) }
        }
    }

    private var settings: some View {
        NavigationStack {
            Form {
                Section("Picture") {
                    Toggle("Transparent", isOn: .constant(true))
                    Stepper("Scale", value: .constant(2), in: 1...3)
                    sizes
                }
                Section {
                    NavigationLink("About") { EmptyView() }
                    SecureField("Password", text: .constant("secret"))
                }
            }
            .navigationTitle("Settings")
            .toolbar { Button("Done") {} }
        }
    }
}
