import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    private static let bundleScheme = "bundle"

    /// A scene reads no file but those of its bundle, which are the files beside it and in its project.
    static func files(_ key: String) -> Routine? {
        switch key {
        case "_resource(named:)":
            { call in
                let name = try call[0, String.self]
                var parts = URLComponents()
                parts.scheme = bundleScheme
                parts.path = "/" + name
                return try call.give(call.runtime.resource(named: name) == nil ? nil : parts.url)
            }
        case "Data.init(contentsOf:)":
            { call in
                let url = try call[0, URL.self]
                guard url.scheme == bundleScheme else {
                    throw CausticError.unsupported("reading a URL that is not from Bundle.main")
                }
                let name = String(url.path.dropFirst())
                guard let file = try call.runtime.resource(named: name) else {
                    throw CausticError("the bundle has no file '\(name)'")
                }
                return try call.give(Data(file.read(limit: SceneLimits.dataSize)))
            }
        case "Data.init(_:)": { try $0.give(Data($0[0, [UInt8].self])) }
        case "Data._utf8Text": { try $0.give(String(validating: $0.receiver(as: Data.self), as: UTF8.self)) }
        case "Data._repairedText": { try $0.give(String(decoding: $0.receiver(as: Data.self), as: UTF8.self)) }
        case "String._utf8Data": { try $0.give(Data($0.receiver(as: String.self).utf8)) }
        default: nil
        }
    }
}

extension Runtime {
    /// As in an app's bundle, there are no sources, no hidden files and nothing outside it.
    fileprivate func resource(named name: String) throws -> Location? {
        let parts = name.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.allSatisfy({ !$0.isEmpty && !$0.hasPrefix(".") }), !name.lowercased().hasSuffix(".swift"),
            !name.contains("\0")
        else { return nil }
        try budget.spend(1000)
        let resources = context.rendering.settings.resources
        guard let file = try resources.find(name) else { return nil }
        try resources.checkConfinement(of: name, match: file)
        return file
    }
}
