//! Lists every `<locale>/*.ftl`, so that adding a language is adding a folder.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for folder in fs::read_dir(env::var("CARGO_MANIFEST_DIR")?)? {
        let folder = folder?;
        for file in fs::read_dir(folder.path()).into_iter().flatten() {
            let path = file?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                files.push(format!("({:?}, include_str!({path:?})),", folder.file_name()));
            }
        }
    }
    files.sort();
    let list = PathBuf::from(env::var("OUT_DIR")?).join("files.rs");
    Ok(fs::write(list, format!("&[{}]", files.concat()))?)
}
