//! The site as one zip file, to hand to a host.

use std::{fs, io::Write, path::Path};

use eyre::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::files;

pub fn zip(site: &Path, file: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(fs::File::create(file)?);
    for name in files::list(site)? {
        archive.start_file(&name, SimpleFileOptions::default())?;
        archive.write_all(&fs::read(site.join(name))?)?;
    }
    archive.finish()?;
    Ok(())
}
