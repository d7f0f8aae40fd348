// Prints, for each file, the shape that the toolchain's SwiftParser gives it. `SyntaxOutline` prints the same for Caustic's
// parser. The test compiles this, since SwiftParser is only a shared library of the toolchain.
import Foundation
import SwiftOperators
import SwiftParser
import SwiftSyntax

/// Each node comes after its children. Patterns, types and attributes are left out.
func outline(_ node: Syntax, into words: inout [String]) {
    let isSkipped =
        node.is(PatternSyntax.self) || node.is(TypeSyntax.self) || node.is(AttributeSyntax.self)
        || node.is(KeyPathExprSyntax.self) || node.is(ClosureSignatureSyntax.self) || node.is(MacroDeclSyntax.self)
        || node.is(PackExpansionExprSyntax.self) || node.is(PackElementExprSyntax.self)
        || node.is(MacroExpansionExprSyntax.self) || node.is(MacroExpansionDeclSyntax.self)
    // Scenes do not run `_modify`, so its body is not kept.
    guard !isSkipped, node.as(AccessorDeclSyntax.self)?.accessorSpecifier.text != "_modify" else { return }
    for child in node.children(viewMode: .sourceAccurate) { outline(child, into: &words) }
    switch node.as(SyntaxEnum.self) {
    case .declReferenceExpr(let name): words.append(name.baseName.text.filter { $0 != "`" })
    case .functionCallExpr(let call):
        let closures = (call.trailingClosure == nil ? 0 : 1) + call.additionalTrailingClosures.count
        words.append("call\(call.arguments.count)+\(closures)")
    case .subscriptCallExpr: words.append("subscript")
    case .infixOperatorExpr(let infix): words.append(infix.operator.trimmedDescription)
    case .postfixOperatorExpr(let postfix): words.append("postfix" + postfix.operator.text)
    case .prefixOperatorExpr(let prefix) where prefix.operator.text != "-":
        words.append("prefix" + prefix.operator.text)
    case .ternaryExpr: words.append("ternary")
    case .asExpr, .isExpr: words.append("cast")
    case .forceUnwrapExpr: words.append("unwrap")
    case .optionalChainingExpr: words.append("link")
    case .closureExpr: words.append("closure")
    case .arrayExpr, .dictionaryExpr: words.append("collection")
    case .ifExpr: words.append("if")
    case .switchExpr: words.append("switch")
    case .guardStmt: words.append("guard")
    case .forStmt, .whileStmt, .repeatStmt: words.append("loop")
    case .returnStmt: words.append("return")
    case .functionDecl, .initializerDecl, .deinitializerDecl: words.append("function")
    case .patternBinding: words.append("variable")
    case .structDecl, .enumDecl, .classDecl, .actorDecl, .protocolDecl, .extensionDecl: words.append("type")
    default: break
    }
}

var operators = OperatorTable.standardOperators
let comparisons = [".==", ".!=", ".<", ".<=", ".>", ".>="].map { "infix operator \($0): ComparisonPrecedence\n" }
let logic = "infix operator .&: LogicalConjunctionPrecedence\ninfix operator .|: LogicalDisjunctionPrecedence"
try operators.addSourceFile(Parser.parse(source: comparisons.joined() + logic))

while let path = readLine() {
    let tree = Parser.parse(source: (try? String(contentsOfFile: path, encoding: .utf8)) ?? "")
    var words: [String] = []
    var withOwn = operators
    withOwn.addSourceFile(tree) { _ in }
    outline(withOwn.foldAll(tree) { _ in }, into: &words)
    print(tree.hasError ? "invalid" : words.joined(separator: " "))
}
