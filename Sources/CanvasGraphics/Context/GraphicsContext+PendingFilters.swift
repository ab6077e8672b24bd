extension GraphicsContext {
    /// Whether a filter would act on the next drawing.
    package var hasFilters: Bool { state.effects?.filters.isEmpty == false }
}
