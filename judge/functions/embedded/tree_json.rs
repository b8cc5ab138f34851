type Tree = std::rc::Rc<std::cell::RefCell<super::TreeNode>>;

impl FromJson for Option<Tree> {
    fn from_json(json: Json) -> Self {
        let mut nodes: Vec<Tree> = Vec::new();
        for (place, value) in json.items().into_iter().enumerate() {
            if matches!(value, Json::Word("null")) {
                continue;
            }
            let node = super::TreeNode { val: FromJson::from_json(value), left: None, right: None };
            let node = Tree::new(node.into());
            if place > 0 {
                let parent = &mut *nodes[(place - 1) / 2].borrow_mut();
                *(if place % 2 == 1 { &mut parent.left } else { &mut parent.right }) = Some(node.clone());
            }
            nodes.push(node);
        }
        nodes.into_iter().next()
    }
}

impl ToJson for Tree {
    fn write(&self, out: &mut String) {
        let mut waiting = std::collections::VecDeque::from(vec![Some(self.clone())]);
        let mut values = Vec::new();
        while let Some(place) = waiting.pop_front() {
            values.push(place.map(|node| {
                let node = node.borrow();
                waiting.extend(vec![node.left.clone(), node.right.clone()]);
                node.val
            }));
        }
        values.write(out);
    }
}
