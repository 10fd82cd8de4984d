# Makes one source file of the code blocks of one language in Markdown pages. Each block becomes a function, after its
# #include lines, or a namespace if it is a whole C++ program. A compiler's errors name the page and the line.

function place() { return "#line " FNR " \"" FILENAME "\"\n" }

inside && /^ *```/ {
    head = body ~ /\nint main\(/ ? "namespace %s" : language == "c" ? "int %s(void)" : "auto %s(void)"
    printf head " {\n%s}\n", language "_block_" ++blocks, body
    inside = 0
    next
}
inside && /^ *#include/ { print place() $0; next }
inside { body = body place() $0 "\n" }
$1 == "```" language { inside = 1; body = "" }

END {
    if (inside || blocks == 0) {
        print "#error \"a block is not closed, or there are none\""
    }
    if (language == "c") {
        print "int main(void) { return 0; }"
    }
}
