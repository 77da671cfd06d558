//! The committed header is what cbindgen makes of the source. `HANOI_BLESS=1` rewrites it.

use std::{env, fs, path::Path};

fn generate(root: &Path) -> String {
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    config.after_includes = Some(format!(
        "\n// The version of this header. hanoi_version() gives that of the library.\n\
         #define HANOI_VERSION \"{}\"\n\
         #define HANOI_VERSION_MAJOR {}\n\
         #define HANOI_VERSION_MINOR {}\n\
         #define HANOI_VERSION_PATCH {}",
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ));
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (path, generated) = (root.join("../../include/hanoi.h"), generate(root));
    if env::var("HANOI_BLESS").as_deref() == Ok("1") {
        fs::write(&path, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap().lines().eq(generated.lines()),
        "include/hanoi.h is stale: run `HANOI_BLESS=1 cargo test -p hanoi-ffi`"
    );
}
