import CausticDialects
import CausticDrawing
import CausticEffects
import CausticViews
import Foundation

// The library's types that scenes hold as they are.

extension Color: Native {
    static let sceneName = "Color"
    var kinds: [String] { ["Color", "ShapeStyle", "View"] }
}

extension Gradient: Native {
    static let sceneName = "Gradient"
    var kinds: [String] { ["Gradient", "ShapeStyle"] }
    var storage: Storage { Storage(stops) }
}

extension Shader: Native {
    static let sceneName = "Shader"
    var kinds: [String] { ["Shader", "ShapeStyle"] }
}

extension Text: Native {
    static let sceneName = "Text"
    var kinds: [String] { ["Text", "View"] }
    var storage: Storage { Storage(runs) }
}

extension Image: Native {
    static let sceneName = "Image"
    var kinds: [String] { ["Image", "View"] }
}

extension Path: Native {
    static let sceneName = "Path"
    var kinds: [String] { ["Path", "Shape", "View"] }
    var storage: Storage { Storage(elements) }
}

extension AnyTransition: Native {
    static let sceneName = "AnyTransition"
    var mayHoldOthers: Bool { true }
}

extension Axis.Set: NativeOptions { static let sceneName = "Axis.Set" }
extension Edge.Set: NativeOptions { static let sceneName = "Edge.Set" }
extension MatchedGeometryProperties: NativeOptions { static let sceneName = "MatchedGeometryProperties" }
extension GraphicsContext.BlurOptions: NativeOptions { static let sceneName = "GraphicsContext.BlurOptions" }
extension GraphicsContext.ClipOptions: NativeOptions { static let sceneName = "GraphicsContext.ClipOptions" }

extension Alignment: Native { static let sceneName = "Alignment" }
extension Angle: Native { static let sceneName = "Angle" }
extension Animation: Native { static let sceneName = "Animation" }
extension AnimationCompletionCriteria: Native { static let sceneName = "AnimationCompletionCriteria" }
extension AnyLayout: Native { static let sceneName = "Layout" }
extension Axis: Native { static let sceneName = "Axis" }
extension BlendMode: Native { static let sceneName = "BlendMode" }
extension CGAffineTransform: Native { static let sceneName = "CGAffineTransform" }
extension CGLineCap: Native { static let sceneName = "CGLineCap" }
extension CGLineJoin: Native { static let sceneName = "CGLineJoin" }
extension CGPoint: Native { static let sceneName = "CGPoint" }
extension CGRect: Native { static let sceneName = "CGRect" }
extension CGSize: Native { static let sceneName = "CGSize" }
extension CGVector: Native { static let sceneName = "CGVector" }
extension Calendar.Component: Native { static let sceneName = "Calendar.Component" }
extension Calendar.Identifier: Native { static let sceneName = "Calendar.Identifier" }
extension Calendar: Native { static let sceneName = "Calendar" }
extension CharacterSet: Native { static let sceneName = "CharacterSet" }
extension Color.RGBColorSpace: Native { static let sceneName = "Color.RGBColorSpace" }
extension ColorMatrix: Native { static let sceneName = "ColorMatrix" }
extension ColorScheme: Native { static let sceneName = "ColorScheme" }
extension ContentMode: Native { static let sceneName = "ContentMode" }
extension CoordinateSpace: Native { static let sceneName = "CoordinateSpace" }
extension Date.FormatStyle.DateStyle: Native { static let sceneName = "Date.FormatStyle.DateStyle" }
extension Date.FormatStyle.Symbol.Day: Native { static let sceneName = "Date.FormatStyle.Symbol.Day" }
extension Date.FormatStyle.Symbol.Minute: Native { static let sceneName = "Date.FormatStyle.Symbol.Minute" }
extension Date.FormatStyle.Symbol.Month: Native { static let sceneName = "Date.FormatStyle.Symbol.Month" }
extension Date.FormatStyle.Symbol.Weekday: Native { static let sceneName = "Date.FormatStyle.Symbol.Weekday" }
extension Date.FormatStyle.Symbol.Year: Native { static let sceneName = "Date.FormatStyle.Symbol.Year" }
extension Date.FormatStyle.TimeStyle: Native { static let sceneName = "Date.FormatStyle.TimeStyle" }
extension Date.FormatStyle: Native { static let sceneName = "Date.FormatStyle" }
extension Date: Native { static let sceneName = "Date" }
extension DateComponents: Native { static let sceneName = "DateComponents" }
extension DateFormatter.Style: Native { static let sceneName = "DateFormatter.Style" }
extension Edge: Native { static let sceneName = "Edge" }
extension EdgeInsets: Native { static let sceneName = "EdgeInsets" }
extension EdgeMode: Native { static let sceneName = "EdgeMode" }
extension EnvironmentValues: Native { static let sceneName = "EnvironmentValues" }
extension FillStyle: Native { static let sceneName = "FillStyle" }
extension FloatingPointRoundingRule: Native { static let sceneName = "FloatingPointRoundingRule" }
extension Font.Design: Native { static let sceneName = "Font.Design" }
extension Font.TextStyle: Native { static let sceneName = "Font.TextStyle" }
extension Font.Weight: Native { static let sceneName = "Font.Weight" }
extension Font.Width: Native { static let sceneName = "Font.Width" }
extension Font: Native { static let sceneName = "Font" }
extension GeometryProxy: Native { static let sceneName = "GeometryProxy" }
extension Gradient.Stop: Native { static let sceneName = "Gradient.Stop" }
extension GraphicsContext.Filter: Native { static let sceneName = "GraphicsContext.Filter" }
extension GraphicsContext.ResolvedImage: Native { static let sceneName = "GraphicsContext.ResolvedImage" }
extension GraphicsContext.ResolvedSymbol: Native { static let sceneName = "GraphicsContext.ResolvedSymbol" }
extension GraphicsContext.ResolvedText: Native { static let sceneName = "GraphicsContext.ResolvedText" }
extension GraphicsContext.Shading: Native { static let sceneName = "GraphicsContext.Shading" }
extension GraphicsContext: Native { static let sceneName = "GraphicsContext" }
extension GridItem.Size: Native { static let sceneName = "GridItem.Size" }
extension GridItem: Native { static let sceneName = "GridItem" }
extension HorizontalAlignment: Native { static let sceneName = "HorizontalAlignment" }
extension HorizontalEdge: Native { static let sceneName = "HorizontalEdge" }
extension Image.Interpolation: Native { static let sceneName = "Image.Interpolation" }
extension Image.ResizingMode: Native { static let sceneName = "Image.ResizingMode" }
extension Image.Scale: Native { static let sceneName = "Image.Scale" }
extension Image.TemplateRenderingMode: Native { static let sceneName = "Image.TemplateRenderingMode" }
extension LabelStyleConfiguration: Native { static let sceneName = "LabelStyleConfiguration" }
extension LayoutDirection: Native { static let sceneName = "LayoutDirection" }
extension LocalizedStringKey: Native { static let sceneName = "LocalizedStringKey" }
extension Locale: Native { static let sceneName = "Locale" }
extension Namespace.ID: Native { static let sceneName = "Namespace.ID" }
extension NumberFormatStyleConfiguration.Grouping: Native {
    static let sceneName = "NumberFormatStyleConfiguration.Grouping"
}
extension NumberFormatStyleConfiguration.Notation: Native {
    static let sceneName = "NumberFormatStyleConfiguration.Notation"
}
extension NumberFormatStyleConfiguration.Precision: Native {
    static let sceneName = "NumberFormatStyleConfiguration.Precision"
}
extension NumberFormatStyleConfiguration.SignDisplayStrategy: Native {
    static let sceneName = "NumberFormatStyleConfiguration.SignDisplayStrategy"
}
extension ProjectionTransform: Native { static let sceneName = "ProjectionTransform" }
extension ProposedViewSize: Native { static let sceneName = "ProposedViewSize" }
extension RectangleCornerRadii: Native { static let sceneName = "RectangleCornerRadii" }
extension RoundedCornerStyle: Native { static let sceneName = "RoundedCornerStyle" }
extension SampleFilter: Native { static let sceneName = "SampleFilter" }
extension SeededRandom: Native { static let sceneName = "SeededRandom" }
extension Shader.Argument: Native { static let sceneName = "Shader.Argument" }
extension Spring: Native { static let sceneName = "Spring" }
extension StrokeStyle: Native { static let sceneName = "StrokeStyle" }
extension Text.Case: Native { static let sceneName = "Text.Case" }
extension Text.DateStyle: Native { static let sceneName = "Text.DateStyle" }
extension Text.TruncationMode: Native { static let sceneName = "Text.TruncationMode" }
extension TextAlignment: Native { static let sceneName = "TextAlignment" }
extension TimeZone: Native { static let sceneName = "TimeZone" }
extension TimelineViewDefaultContext: Native { static let sceneName = "TimelineViewDefaultContext" }
extension TimelineViewDefaultContext.Cadence: Native { static let sceneName = "TimelineViewDefaultContext.Cadence" }
extension Transaction: Native { static let sceneName = "Transaction" }
extension TransitionPhase: Native { static let sceneName = "TransitionPhase" }
extension UUID: Native { static let sceneName = "UUID" }
extension UnitCurve: Native { static let sceneName = "UnitCurve" }
extension UnitPoint: Native { static let sceneName = "UnitPoint" }
extension VerticalAlignment: Native { static let sceneName = "VerticalAlignment" }
extension VerticalEdge: Native { static let sceneName = "VerticalEdge" }
extension ViewDimensions: Native { static let sceneName = "ViewDimensions" }
