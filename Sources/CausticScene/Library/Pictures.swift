import CausticViews

extension Library {
    @Bindings static var pictures: [BuiltIn] {
        function("Image(_:label:)") { (name: String, _: Text?) in Image(name) }
        function("Image(decorative:)") { (name: String) in Image(decorative: name) }
        function("Image(systemName:)") { (name: String) in Image(systemName: name) }
        member("resizable(capInsets:resizingMode:)") { (image: Image, caps: EdgeInsets?, mode: Image.ResizingMode?) in
            image.resizable(capInsets: caps ?? EdgeInsets(), resizingMode: mode ?? .stretch)
        }
        member("interpolation(_:)") { (image: Image, quality: Image.Interpolation) in image.interpolation(quality) }
        member("renderingMode(_:)") { (image: Image, mode: Image.TemplateRenderingMode?) in image.renderingMode(mode) }
        modifier("imageScale(_:)") { (view, scale: Image.Scale) in view.imageScale(scale) }
        constants(of: Image.ResizingMode.self, ["stretch": .stretch, "tile": .tile])
        constants(of: Image.Interpolation.self, ["none": .none, "low": .low, "medium": .medium, "high": .high])
        constants(of: Image.TemplateRenderingMode.self, ["original": .original, "template": .template])
        constants(of: Image.Scale.self, ["small": .small, "medium": .medium, "large": .large])

        view("Label(_:systemImage:)") { (title: Title, name: String) in
            Label(title: { title.text }, icon: { Image(systemName: name) })
        }
        view("Label(_:image:)") { (title: Title, name: String) in Label(title: { title.text }, icon: { Image(name) }) }
        view("Label(title:icon:)") { (title: ViewBlock, icon: ViewBlock) in Label(title: { title }, icon: { icon }) }
        modifier("labelStyle(_:)") { (view, style: SceneLabelStyle) in view.labelStyle(style) }
        modifier("labelStyle(_:)") { (view, style: Conforming<SceneLabelStyle>) in
            view.labelStyle(
                SceneLabelStyle { style.view(from: "makeBody", Argument(label: "configuration", value: .native($0))) })
        }
        for name in ["LabelStyle.automatic", "LabelStyle.titleAndIcon", "TitleAndIconLabelStyle()"] {
            function(name) { SceneLabelStyle(make: TitleAndIconLabelStyle().makeBody) }
        }
        for name in ["LabelStyle.titleOnly", "TitleOnlyLabelStyle()"] {
            function(name) { SceneLabelStyle(make: \.title) }
        }
        for name in ["LabelStyle.iconOnly", "IconOnlyLabelStyle()"] { function(name) { SceneLabelStyle(make: \.icon) } }
        member("title") { (label: LabelStyleConfiguration) in SomeView(label.title) }
        member("icon") { (label: LabelStyleConfiguration) in SomeView(label.icon) }
    }
}

private struct SceneLabelStyle: Native, LabelStyle {
    static let sceneName = "LabelStyle"

    let make: (LabelStyleConfiguration) -> any View

    func makeBody(configuration: LabelStyleConfiguration) -> some View { SomeView(make(configuration)) }
}
